// The views that Python's screens send. The front end draws them and decides nothing.

export type Seat = number;

export interface Frame<Scene = unknown> {
  scene: Scene;
  turn: Seat | null;
  winners: Seat[];
  text: string;
  kind: string;
  rule?: string;
}

export interface BoardView {
  game: string;
  names: string[];
  near: Seat;
  you: Seat | null;
  frames: Frame[];
  take: string;
  start: number;
  auto: boolean;
  moves: string[];
  asking?: boolean;
  conceal?: boolean;
  /** Dims what no legal move uses. A lesson leaves that to the learner. */
  guided?: boolean;
  about?: Seat;
  lit?: number[];
  suggested?: string | null;
  notes?: Record<string, string>;
}

export type StepKind = "watch" | "predict" | "do" | "reflect";

export interface StepView {
  kind: StepKind;
  take: string;
  say: string[];
  board: BoardView;
  finished?: boolean;
  alone?: boolean;
  hints?: string[];
  hintsLeft?: number;
  feedback?: { right: boolean; headline: string; body: string; rule: string };
  after?: string;
  form?: "pieces" | "players" | "player" | "number";
  largest?: number;
  choices?: { id: number; label: string }[];
  none?: string | null;
  given?: string;
  truth?: string;
  started?: boolean;
  offer?: string[];
  longest?: number;
  draft?: string;
  written?: string | null;
  model?: string | null;
}

export interface LessonCard {
  address: string;
  title: string;
  objective: string;
  steps: number;
  minutes: number;
  at: number;
  done: boolean;
  cover: unknown;
}

export interface HomeView {
  screen: "home";
  games: { name: string; blurb: string; lessons: LessonCard[] }[];
  next: LessonCard | null;
  begun: boolean;
  problems: string[];
}

export interface LessonView {
  screen: "lesson";
  game: string;
  title: string;
  objective: string;
  at: number;
  reached: number;
  marks: { kind: StepKind; right: boolean | null; hints: number }[];
  step?: StepView;
  remember?: { text: string; rule: string }[];
  following?: { address: string; title: string };
}

export interface PracticeView {
  screen: "practice";
  game: string;
  number: number;
  streak: number;
  focus: string[];
  step: StepView;
}

export interface TableView {
  screen: "table";
  game: string;
  seed: string;
  board: BoardView;
  status: "playing" | "handover" | "bots" | "over";
  actor: Seat | null;
  result: string | null;
  remark: { tone: "wrong" | "hint"; headline: string; body?: string; rule?: string } | null;
  canUndo: boolean;
  canSetUp?: boolean;
  canLeave?: boolean;
  log: { text: string; kind: string }[];
}

export interface Setting {
  name: string;
  label: string;
  choices: { value: string; label: string; note: string }[];
  many?: boolean;
}

export interface SetupView {
  screen: "setup";
  game: string;
  playerCounts: number[];
  names: string[];
  settings: Setting[];
  bots: string[];
  canReturn: boolean;
}

export interface ProblemView {
  screen: "problem";
  message: string;
}

export type View = (HomeView | LessonView | PracticeView | TableView | SetupView | ProblemView) & {
  address?: string;
  inCourse?: boolean;
};

export type Games = Record<string, { title: string; rules: { id: string; title: string; text: string }[] }>;

/** The name of a move that is being put together, and its readings if it has several. */
export interface Description {
  label: string;
  choices: { move: string; label: string }[];
}

export interface Reply {
  to?: string;
  revision: number;
  view: View;
  storage: Record<string, string | null>;
  games?: Games;
  notice?: string;
  download?: { name: string; text: string };
}
