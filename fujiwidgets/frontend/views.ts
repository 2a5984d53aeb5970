// The views that Python's screens send. The front end draws them and decides nothing.

export type Seat = number;

export interface Frame<Scene = unknown> {
  scene: Scene;
  turn: Seat | null;
  winners: Seat[];
  text: string;
  kind: string;
  rule?: string;
  /** It is the first of a move's frames. */
  opens?: boolean;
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
  /** The first frame at which a move can be made, if it is not the last. */
  liveFrom?: number | null;
  asking?: boolean;
  conceal?: boolean;
  /** Dims what no legal move uses. A lesson leaves that to the learner. */
  guided?: boolean;
  /** A puzzle is over, so the board may show what was behind it. */
  review?: boolean;
  about?: Seat;
  lit?: number[];
  suggested?: string | null;
  notes?: Record<string, string>;
}

export type StepKind = "watch" | "predict" | "do" | "experiment" | "reflect";

export interface StepView {
  kind: StepKind;
  take: string;
  say: string[];
  board: BoardView;
  finished?: boolean;
  /** Before this try, so the learner need not answer again to go on. */
  wasAnswered?: boolean;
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

export interface Bar {
  name: string;
  count: number;
  exact: number;
  hit: boolean;
  last: boolean;
}

/** `last` and `example` are single runs, which the game's board draws. */
export interface Sample {
  label: string;
  axis: string;
  assumes: string;
  size: number;
  bars: Bar[];
  average: boolean;
  seen: string | null;
  exact: string | null;
  last: unknown;
  example: unknown;
}

/** An experiment with no exact odds. */
export interface Series {
  axis: string;
  batches: number[];
  isShare: boolean;
  /** Runs that were asked for and are still to come. */
  pending: number;
  tallies: {
    size: number;
    figure: number;
    seen: string | null;
    interval: [number, number] | null;
    ends: [string, string] | null;
    story: string;
  }[];
}

export interface ExperimentView {
  take: string;
  say: string[];
  labels: string[];
  guess: number | null;
  setting: number;
  enough: number;
  wasAnswered?: boolean;
  samples?: Sample[];
  series?: Series;
  right?: number[];
  after?: string;
}

export interface DiceRow {
  owner: string;
  dice: string[];
  worths: number[];
  total: number;
}

export interface DiceLabView {
  screen: "dice";
  symbol: string;
  draft: string;
  problem: string;
  tiles: string[];
  faces: [face: string, counts: boolean][];
  own: DiceRow;
  rivals: DiceRow[];
  lead: number;
  sample: Sample;
  rerolls: number;
  mostRerolls: number;
  picked: number[];
  chance: number;
  best: number[];
  bestChance: number;
  assumes: string;
}

export type Verdict = "higher" | "lower" | "same" | "unsure";

export interface LabView {
  screen: "lab";
  game: string;
  changes: { question: string; labels: string[]; watch: string }[];
  sizes: number[];
  bots: string[];
  /** Missing until a run has begun. */
  run?: {
    change: number;
    guess: Exclude<Verdict, "unsure">;
    bots: string;
    games: number;
    done: number;
    running: boolean;
    canGrow: boolean;
  };
  found?: {
    verdict: Verdict;
    sentence: string;
    others: { sentence: string; verdict: Verdict }[];
    plots: { title: string; svg: string }[];
    note: string;
  };
}

export interface Mastery {
  latest: boolean[];
  needed: number;
  mastered: boolean;
  /** The rules that must still be got right. */
  open: string[];
}

export interface LessonCard {
  address: string;
  title: string;
  objective: string;
  steps: number;
  minutes: number;
  at: number;
  done: boolean;
  mastery: Mastery;
  game: string;
  cover: unknown;
}

export interface HomeView {
  screen: "home";
  units: { name: string; title: string; blurb: string; lessons: LessonCard[] }[];
  review: { address: string; titles: string[] } | null;
  next: LessonCard | null;
  begun: boolean;
  assigned?: LessonCard[];
  student?: { nickname: string; of: string };
  problems: string[];
  travel: {
    name: string;
    longest: number;
    opened: string;
    inDoubt: string | null;
    canTakeOut: boolean;
  } | null;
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
  experiment?: ExperimentView;
  /** On the closing page: the first tries of the latest way through. */
  score?: boolean[];
  student?: { nickname: string; of: string };
  remember?: { game: string; text: string; rule: string }[];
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

export interface PuzzlesView {
  screen: "puzzles";
  game: string;
  step?: StepView;
  number?: number;
  grade?: string;
  grades?: {
    name: string;
    puzzles: { number: number; mark: "seen" | "solved" | "unaided" | null; cover: unknown }[];
  }[];
}

export interface MixedView {
  screen: "mixed";
  game?: string;
  step?: StepView;
  at?: number;
  of?: number;
  objectives?: { address: string; objective: string; mastery: Mastery }[];
  canGoOn?: boolean;
}

export interface Option {
  move: string;
  name: string;
  chance: number;
  reason: string;
}

export interface ReviewView {
  screen: "review";
  game: string;
  done?: number;
  total?: number;
  /** Missing until every decision has been weighed. */
  headline?: string;
  /** A moment is being tried again. */
  canGoOn?: boolean;
  found?: {
    totals: string;
    points: { best: number; made: number; next: number }[];
    moments: number[];
    at: number;
    board: BoardView;
    aim: string;
    options: Option[];
    mistake: boolean;
    verdict: string;
    luck: string;
    lesson: { address: string; title: string } | null;
    assumes: string;
  };
}

export interface TableView {
  screen: "table";
  game: string;
  seed: string;
  board: BoardView;
  status: "playing" | "handover" | "bots" | "over";
  actor: Seat | null;
  result: string | null;
  remark:
    | { tone: "wrong"; headline: string; rule?: string }
    | { tone: "share"; headline: string; links: { position?: string; game?: string } }
    | { tone: "hint"; headline: string; body: string; options: Option[]; aim: string; assumes: string }
    | null;
  reviews: Seat[];
  inReview?: boolean;
  shared?: { number: number; version: string; players: string[] };
  title?: string;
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

/** A game is being opened, and the learner has one of their own that came from the same place. */
export interface ChoiceView {
  screen: "choice";
  game: string;
  kind: "position" | "game" | "deal";
  new: { moves: number; cover: unknown };
  own: { moves: number; cover: unknown };
}

export interface ProblemView {
  screen: "problem";
  message: string;
}

export type View = (
  | HomeView
  | LessonView
  | PracticeView
  | PuzzlesView
  | MixedView
  | ReviewView
  | TableView
  | SetupView
  | ChoiceView
  | DiceLabView
  | LabView
  | ProblemView
) & {
  address?: string;
  inCourse?: boolean;
  /** These three come only in a class. */
  student?: { nickname: string; of: string };
  paused?: boolean;
  paced?: "held" | "asked";
};

export interface RuleText {
  id: string;
  title: string;
  text: string;
  section: string;
}

export type Games = Record<string, { title: string; rules: RuleText[] }>;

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
