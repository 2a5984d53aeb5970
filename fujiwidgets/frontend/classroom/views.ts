// The views that only a class's screens send.

import type { BoardView, ExperimentView, Setting, StepKind, StepView } from "../views";

export interface JoinView {
  screen: "join";
  name: string;
  full: boolean;
  longest: number;
}

export interface Student {
  id: number;
  name: string;
  nickname: string;
  here: boolean;
  code: string;
  /** For each assigned lesson, whether it is finished. */
  assigned: boolean[];
  place: string;
  at?: number;
  steps?: (boolean | null)[];
  stuck?: string;
  /** How many lessons, for somebody who has only handed in a file. */
  finished?: number;
}

export interface Projected {
  address: string;
  title: string;
  game: string;
  at: number;
  steps: number;
  stage: "asking" | "spread" | "played";
  answered: number;
  step?: StepView;
  experiment?: ExperimentView;
  spread?: { answer: string; count: number; right?: boolean; why?: string | null }[];
}

export type Tab =
  "join" | "class" | "lessons" | "room" | "misconceptions" | "reflections" | "tables" | "data";

/** Beyond `students`, it holds only what its tab shows. */
export interface TeacherView {
  screen: "teacher";
  name: string;
  tab: Tab;
  seats: number;
  paused: boolean;
  activity: "hold" | "ask" | "play" | null;
  unsaved: string | null;
  students: Student[];
  invitation?: { url: string; qr: string; isPrivate: boolean; others: string[] };
  lessons?: {
    address: string;
    unit: string;
    title: string;
    objective: string;
    assigned: boolean;
    steps: { kind: StepKind; say: string }[];
  }[];
  problems?: string[];
  missing?: { address: string; title: string }[];
  projected?: Projected | null;
  beliefs?: {
    id: string;
    supposed: string;
    truth: string;
    students: number[];
    say: string;
    board: BoardView;
    place: [lesson: string, step: number] | null;
  }[];
  reflections?: { question: string; written: [student: number, latest: string, earlier: string[]][] }[];
  setups?: Record<string, { playerCounts: number[]; settings: Setting[] }>;
  tables?: {
    number: number;
    version: string;
    seated: (number | null)[];
    waiting: number[];
    winners: number[];
    moves: number;
  }[];
  compared?: { version: string; finished: number; averages: Record<string, number | null> }[];
  file?: string;
  inbox?: Inbox;
}

export interface Paper {
  file: string;
  nickname: string;
  answers: number;
  /** Other people whose files were opened into it. */
  others: string[];
}

export interface Inbox {
  /** Each would join `student`, or else make a new one, alone or `with` an earlier file. */
  waiting: (Paper & {
    student?: number;
    with?: string;
    namesake?: number | null;
    contributor?: number | null;
  })[];
  problems: { file: string; problem: string }[];
  added: number[];
  handedIn: (Paper & { id: number; student: number })[];
}

export type ClassView = JoinView | TeacherView | { screen: "waiting"; message: string };

export interface TabProps {
  view: TeacherView;
  /** A student's name, or a stand-in while names are hidden. */
  nameOf(student: number): string;
}
