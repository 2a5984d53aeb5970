// generate_wire.py writes this from fujiwidgets/wire/. Do not edit it.

export const EMBED_PREFIX = "embed/";
export const LARGEST_FILE = 1000000;

export type AnswerForm = "pieces" | "players" | "player" | "number";

export type Tab = "class" | "tables" | "lessons" | "plans" | "homework" | "misconceptions" | "reflections" | "students" | "data" | "join";

export type ClassActivity = "hold" | "ask" | "play";

export type QuestionPhase = "asking" | "spread" | "played";

export type Projection = "invitation" | "stage" | "results" | "misconception" | "reflections";

export interface JoinView {
  address?: string;
  inCourse?: boolean;
  student?: SignedInAs;
  paused?: boolean;
  paced?: "held" | "asked";
  screen: "join";
  name: string;
  full: boolean;
  closed: boolean;
}

export interface WaitingView {
  address?: string;
  inCourse?: boolean;
  student?: SignedInAs;
  paused?: boolean;
  paced?: "held" | "asked";
  screen: "waiting";
  message: string;
}

export interface KnownClass {
  name: string;
  path: string;
}

/** At an address that is no class's. */
export interface FindClassView {
  address?: string;
  inCourse?: boolean;
  student?: SignedInAs;
  paused?: boolean;
  paced?: "held" | "asked";
  screen: "find-class";
  /** The classes that this device has joined. */
  known: KnownClass[];
  isWrong: boolean;
}

export interface NetworkAddress {
  address: string;
  isChosen: boolean;
}

export interface Invitation {
  url: string;
  qr: string;
  /** Whether only this computer can reach the class. */
  isPrivate: boolean;
  /** The likeliest first. */
  addresses: NetworkAddress[];
}

export interface ListedStep {
  id: string;
  kind: StepKind;
  say: string;
  canAsk: boolean;
}

export interface ListedLesson {
  address: string;
  title: string;
  unit: string;
  objective: string;
  assigned: boolean;
  /** Its path inside the teacher's folder, if it is one of theirs. */
  file: string | null;
  hasWorksheet: boolean;
  steps: ListedStep[];
}

export interface LessonProblem {
  message: string;
  /** Its path inside the teacher's folder. */
  file: string;
}

/** The step that the whole class is on. */
export interface Projected {
  address: string;
  title: string;
  step?: StepView;
  experiment?: ExperimentView;
  question?: OwnQuestionView;
  game: string;
  at: number;
  steps: number;
  phase: QuestionPhase;
  answered: number;
  spread?: AnswerCount[];
}

export interface SharedMisconception {
  id: string;
  supposed: string;
  truth: string;
  students: number[];
  say: string;
  board: BoardView;
  /** The lesson and the step that show it. */
  place: [string, number] | null;
}

export interface Reflections {
  id: string;
  question: string;
  /** Each student's id, latest answer and earlier ones. */
  written: [number, string, string[]][];
}

export interface SubmittedDesign {
  student: number;
  name: string;
  text: string;
  /** The headline of its designer's test, if it has had one. */
  finding: string | null;
  isDealt: boolean;
  isProposed: boolean;
}

export interface TableRow {
  number: number;
  version: string;
  seated: (number | null)[];
  waiting: number[];
  winners: number[];
  moves: number;
}

export interface Average {
  label: string;
  value: number | null;
}

export interface VersionResults {
  version: string;
  finished: number;
  averages: Average[];
}

export interface FileSummary {
  file: string;
  nickname: string;
  answers: number;
  /** Other people whose files were opened into it. */
  others: string[];
}

/** It would join `student`, or else make a new one, alone or with the file that it `follows`. */
export interface WaitingFile {
  file: string;
  nickname: string;
  answers: number;
  others: string[];
  student: number | null;
  follows: string | null;
  /** A student who has its nickname, where it would make a new one. */
  namesake: number | null;
  contributor: number | null;
}

export interface HandedInFile {
  file: string;
  nickname: string;
  answers: number;
  others: string[];
  id: number;
  student: number;
}

export interface FileProblem {
  file: string;
  problem: string;
}

export interface InboxView {
  waiting: WaitingFile[];
  problems: FileProblem[];
  added: number[];
  handedIn: HandedInFile[];
}

/** Only what the open tab shows is sent. */
export interface TabContents {
  invitation?: Invitation;
  grid?: Grid;
  answer?: OpenAnswer;
  column?: OpenColumn;
  record?: OpenRecord;
  plan?: RunningPlan | null;
  plans?: ListedPlan[];
  planProblems?: string[];
  draft?: PlanDraft | null;
  lessons?: ListedLesson[];
  folder?: string;
  problems?: LessonProblem[];
  unsavedLessons?: KeptWork[];
  missing?: LessonLink[];
  projected?: Projected | null;
  beliefs?: SharedMisconception[];
  reflections?: Reflections[];
  setups?: Record<string, SetupOptions>;
  tables?: TableRow[];
  compared?: VersionResults[];
  designs?: SubmittedDesign[];
  withoutSeat?: number[];
  /** The address of the school's exported site. */
  site?: string;
  file?: string;
  inbox?: InboxView;
}

export interface ListedClass {
  id: string;
  name: string;
}

export interface ClassStatus {
  address?: string;
  inCourse?: boolean;
  student?: SignedInAs;
  paused?: boolean;
  paced?: "held" | "asked";
  name: string;
  seats: number;
  seatsTaken: number;
  isClosed: boolean;
  isPaused: boolean;
  hidesNames: boolean;
  activity: ClassActivity | null;
  projection: Projection;
  students: StudentRow[];
}

export interface TeacherView {
  address?: string;
  inCourse?: boolean;
  student?: SignedInAs;
  paused?: boolean;
  paced?: "held" | "asked";
  name: string;
  seats: number;
  seatsTaken: number;
  isClosed: boolean;
  isPaused: boolean;
  hidesNames: boolean;
  activity: ClassActivity | null;
  projection: Projection;
  students: StudentRow[];
  invitation?: Invitation;
  grid?: Grid;
  answer?: OpenAnswer;
  column?: OpenColumn;
  record?: OpenRecord;
  plan?: RunningPlan | null;
  plans?: ListedPlan[];
  planProblems?: string[];
  draft?: PlanDraft | null;
  lessons?: ListedLesson[];
  folder?: string;
  problems?: LessonProblem[];
  unsavedLessons?: KeptWork[];
  missing?: LessonLink[];
  projected?: Projected | null;
  beliefs?: SharedMisconception[];
  reflections?: Reflections[];
  setups?: Record<string, SetupOptions>;
  tables?: TableRow[];
  compared?: VersionResults[];
  designs?: SubmittedDesign[];
  withoutSeat?: number[];
  site?: string;
  file?: string;
  inbox?: InboxView;
  screen: "teacher";
  id: string;
  tab: Tab;
  unsaved: string | null;
  /** Whether this page may open them. */
  hasOtherClasses: boolean;
}

/** It has only what is on the wall, and no name while names are hidden. */
export interface ProjectorView {
  address?: string;
  inCourse?: boolean;
  student?: SignedInAs;
  paused?: boolean;
  paced?: "held" | "asked";
  name: string;
  seats: number;
  seatsTaken: number;
  isClosed: boolean;
  isPaused: boolean;
  hidesNames: boolean;
  activity: ClassActivity | null;
  projection: Projection;
  students: StudentRow[];
  invitation?: Invitation;
  grid?: Grid;
  answer?: OpenAnswer;
  column?: OpenColumn;
  record?: OpenRecord;
  plan?: RunningPlan | null;
  plans?: ListedPlan[];
  planProblems?: string[];
  draft?: PlanDraft | null;
  lessons?: ListedLesson[];
  folder?: string;
  problems?: LessonProblem[];
  unsavedLessons?: KeptWork[];
  missing?: LessonLink[];
  projected?: Projected | null;
  beliefs?: SharedMisconception[];
  reflections?: Reflections[];
  setups?: Record<string, SetupOptions>;
  tables?: TableRow[];
  compared?: VersionResults[];
  designs?: SubmittedDesign[];
  withoutSeat?: number[];
  site?: string;
  file?: string;
  inbox?: InboxView;
  screen: "projector";
  stage: StageWords | null;
}

export interface ClassesView {
  address?: string;
  inCourse?: boolean;
  student?: SignedInAs;
  paused?: boolean;
  paced?: "held" | "asked";
  screen: "classes";
  classes: ListedClass[];
  current: string | null;
  problems: string[];
  folder: string;
}

export type ClassView = JoinView | WaitingView | FindClassView | TeacherView | ProjectorView | ClassesView;

/** Practice that the teacher has sent, and that waits to be begun. */
export interface PracticeOffer {
  id: string;
  topic: string;
}

export interface SignedInAs {
  nickname: string;
  /** The name of the class. */
  of: string;
  practice?: PracticeOffer;
  /** In the studio: whether the teacher has the open design, as it is now. */
  hasSubmitted?: boolean;
}

/** Where a screen is shown. The session adds this to its view. */
export interface Surroundings {
  /** In the course, what the address bar should hold. */
  address?: string;
  /** Whether links may lead to the rest of the course. */
  inCourse?: boolean;
  student?: SignedInAs;
  paused?: boolean;
  /** Set when the teacher, and not the student, decides when this step ends. */
  paced?: "held" | "asked";
}

export interface OwedCards {
  verb: "give" | "discard";
  seat: number;
  to: number | null;
  /** How many the next move must name. */
  count: number;
}

export interface ShedCards {
  seat: number;
  /** None for a discard. */
  to: number | null;
  /** None for each that is face down. */
  cards: (string | null)[];
}

/** What house rules have done to a card game. */
export interface Effects {
  /** 1 or -1, or None if no rule can change it. */
  direction: number | null;
  skips: number[];
  owed: OwedCards | null;
  /** The cards that this frame's event gave or discarded. */
  shed: ShedCards | null;
}

export interface HouseRuleText {
  id: string;
  title: string;
  text: string;
  /** What the board calls it. */
  label: string;
}

export interface RulesInForce {
  house: HouseRuleText[];
  /** By id, the text of each of the game's rules that differs here, or None for one that does not apply. */
  changed: Record<string, string | null>;
  /** Those of them that are told anew. The others only warn that a house rule may override them. */
  reworded: string[];
}

/** What a first game's guide says about a rule, at the moment when it first matters. */
export interface GuideNote {
  title: string;
  text: string;
}

/** The position after one event, and the event in words. */
export interface Frame {
  scene: unknown;
  turn: number | null;
  winners: number[];
  text: string;
  kind: string;
  rule?: string;
  seat?: number | null;
  /** Whether it is the first of a move's frames. */
  opens: boolean;
  effects?: Effects;
  guide?: GuideNote;
}

export interface Topic {
  /** The id of the rule that a question tests. */
  rule: string;
  /** Whom it is about. */
  seat: number;
}

export interface BoardView {
  game: string;
  rules: RulesInForce;
  names: string[];
  /** The seat that is drawn at the bottom. */
  near: number;
  you: number | null;
  frames: Frame[];
  /** When it changes, the page starts its playback afresh. */
  playbackId: string;
  /** The frame at which playback opens. */
  start: number;
  /** Whether playback then runs by itself. */
  auto: boolean;
  moves: string[];
  /** The first frame at which a move can be made, if it is not the last. */
  liveFrom?: number | null;
  asking?: boolean;
  /** Hides the sums, which would give an answer away. */
  conceal?: boolean;
  /** Set at a table and not in a lesson: playback is faster, and what no legal move uses is dimmed. */
  guided?: boolean;
  /** A puzzle is over, so the board may show what was behind it. */
  isSettled?: boolean;
  /** The seat that a question is about. */
  about?: number;
  /** Set before and after the answer, so that a board can leave out what has no bearing on it. */
  topic?: Topic;
  lit?: number[];
  suggested?: string | null;
  /** By seat. */
  notes?: Record<string, string>;
}

export interface LessonLink {
  address: string;
  title: string;
}

export interface Bar {
  name: string;
  count: number;
  exact: number;
  /** Whether this outcome counts toward the chance that is being measured. */
  hit: boolean;
  /** Whether the latest run had it. */
  last: boolean;
}

/** The runs of an experiment so far, beside its exact odds. */
export interface SampleView {
  label: string;
  axis: string;
  assumes: string;
  size: number;
  bars: Bar[];
  average: boolean;
  /** The sample's average or share, as text. */
  seen: string | null;
  exact: string | null;
  /** The latest run, which the game's board draws. */
  last: unknown;
  /** A made-up run, to draw before there is a real one. */
  example: unknown;
}

export interface ProblemView {
  address?: string;
  inCourse?: boolean;
  student?: SignedInAs;
  paused?: boolean;
  paced?: "held" | "asked";
  screen: "problem";
  message: string;
}

export interface LessonCard {
  address: string;
  unit: string;
  title: string;
  objective: string;
  steps: number;
  minutes: number;
  at: number;
  done: boolean;
  mastery: MasteryView;
  game: string;
  cover: unknown;
}

export interface MapStanding {
  title: string;
  isBeaten: boolean;
}

/** Where the learner stands in a game, apart from its lessons. */
export interface GameStanding {
  wins: number;
  maps: MapStanding[];
  puzzles: number;
  solved: number;
  /** The address of their latest table, if it is unfinished. */
  underWay: string | null;
}

export interface Unit {
  name: string;
  title: string;
  blurb: string;
  lessons: LessonCard[];
  /** None in the unit across games. */
  game: GameStanding | null;
}

export interface UnitView {
  address?: string;
  inCourse?: boolean;
  student?: SignedInAs;
  paused?: boolean;
  paced?: "held" | "asked";
  screen: "unit";
  unit: Unit;
  next: LessonCard | null;
  /** Set by a static site that is still waiting for Python. All the counts in the view are then untrue. */
  isProgressUnknown?: boolean;
}

export interface HomeworkView {
  address?: string;
  inCourse?: boolean;
  student?: SignedInAs;
  paused?: boolean;
  paced?: "held" | "asked";
  screen: "homework";
  lessons: LessonCard[];
  /** The addresses in the link that this site has no lesson for. */
  missing: string[];
  name: string;
}

export interface DailyOffer {
  address: string;
  isSolved: boolean;
  game?: string;
  grade?: string;
}

export interface ReviewOffer {
  address: string;
  titles: string[];
}

export interface ProgressTransferView {
  name: string;
  /** What came of the last file that was opened. */
  opened: string;
  /** The name in a file that may be somebody else's. */
  inDoubt: string | null;
  canTakeOut: boolean;
}

export interface HomeView {
  address?: string;
  inCourse?: boolean;
  student?: SignedInAs;
  paused?: boolean;
  paced?: "held" | "asked";
  screen: "home";
  units: Unit[];
  review: ReviewOffer | null;
  daily: DailyOffer | null;
  next: LessonCard | null;
  begun: boolean;
  assigned: LessonCard[];
  problems: string[];
  transfer: ProgressTransferView | null;
  /** As in a `UnitView`. */
  isProgressUnknown?: boolean;
}

export type StepKind = "watch" | "predict" | "do" | "experiment" | "reflect" | "play" | "choice" | "number";

export type Control = "line" | "text" | "lines" | "pairs" | "choices" | "menu" | "chips" | "cards" | "switch" | "button" | "dice" | "rules" | "position" | "moves" | "notice";

/** A problem keeps the lesson from opening, a fault only fails its check, and a tip does neither. */
export type Severity = "problem" | "fault" | "tip";

export type Recorded = "script" | "move" | "replies";

export type SaveQuestion = "changed" | "taken" | "in_use" | "unfinished" | "answers";

export interface FieldRemark {
  severity: Severity;
  text: string;
  row: number | null;
}

export interface FieldChoice {
  value: string;
  label: string;
  note: string;
  /** Whether its label is a player's name, which no translator should change. */
  isName: boolean;
}

export interface FormField {
  key: string;
  control: Control;
  label: string;
  note: string;
  /** Whatever the control, its value is a list: one text, the chosen values, or the cells of its rows. */
  value: string[];
  choices: FieldChoice[];
  many: boolean;
  /** The most rows that it takes. */
  most: number;
  suggestion: string;
  remarks: FieldRemark[];
}

export interface FormSection {
  title: string;
  fields: FormField[];
  /** Whether it stays shut until it is opened or has a problem. */
  isFolded: boolean;
}

export interface OutlineStep {
  key: string;
  kind: StepKind | null;
  game: string;
  say: string;
  problems: number;
}

export interface LocatedRemark {
  /** A step's key, or "" for the lesson itself. */
  step: string;
  field: string;
  severity: Severity;
  text: string;
}

export interface Exposure {
  name: string;
  text: string;
  /** What a learner who holds it would say, if the step has one answer. */
  answer: string;
  isAimedAt: boolean;
}

export interface AimedAt {
  text: string;
  /** The numbers of those that expose it. */
  steps: number[];
}

/** What the engine makes of a step. */
export interface StepFindings {
  board: BoardView | null;
  answer: string;
  details: string[];
  /** None for a kind of step that exposes nothing. */
  exposures: Exposure[] | null;
  /** Whether only the misconceptions that the lesson aims at are tried. */
  isTooSlow: boolean;
}

export interface RecordingView {
  what: Recorded;
  board: BoardView;
  learner: number;
  /** The seats that could move now. */
  waiting: number[];
  told: string[];
}

/** A saved game, in which a moment is being picked. */
export interface MomentView {
  board: BoardView;
  moves: number;
  last: number;
  kinds: StepKind[];
}

export interface ShelvedLesson {
  address: string;
  title: string;
  unit: string;
}

export interface KeptWork {
  key: string;
  title: string;
  /** In seconds since 1970. */
  time: number;
}

export interface StartingPoints {
  shipped: ShelvedLesson[];
  units: Record<string, string>;
  /** Each one's title, by its name. */
  files: Record<string, string>;
  kept: KeptWork[];
  /** Why the last one that was tried could not be opened. */
  problem: string;
}

export interface DraftView {
  title: string;
  canUndo: boolean;
  canRedo: boolean;
  outline: OutlineStep[];
  /** Those that can be added. */
  kinds: StepKind[];
  remarks: LocatedRemark[];
  /** A step's key, or "" for the lesson itself. */
  selected: string;
  game: string;
  form: FormSection[];
  /** The selected step's position, which the game's own set-up draws. */
  layout: unknown;
  ruleOptions: SetupOptions;
  findings: StepFindings | null;
  /** Given only with the lesson's own form. */
  aims: AimedAt[];
  /** Whether more misconceptions are still to be tried. */
  isStudying: boolean;
  canPreview: boolean;
  recording?: RecordingView;
  moment?: MomentView;
  preview?: LessonView | TableView | ReviewView;
}

export interface EditorView {
  address?: string;
  inCourse?: boolean;
  student?: SignedInAs;
  paused?: boolean;
  paced?: "held" | "asked";
  title: string;
  canUndo: boolean;
  canRedo: boolean;
  outline: OutlineStep[];
  kinds: StepKind[];
  remarks: LocatedRemark[];
  selected: string;
  game: string;
  form: FormSection[];
  layout: unknown;
  ruleOptions: SetupOptions;
  findings: StepFindings | null;
  aims: AimedAt[];
  isStudying: boolean;
  canPreview: boolean;
  recording?: RecordingView;
  moment?: MomentView;
  preview?: LessonView | TableView | ReviewView;
  screen: "editor";
  canLeave: boolean;
  /** Those of the latest actions, so that a page can tell which of its own were dropped as stale. */
  tickets: string[];
  file: string | null;
  isOnDisk: boolean;
  isEdited: boolean;
  /** Whether the unsaved work would outlive a reload. */
  isKept: boolean;
  hasChangedOnDisk: boolean;
  /** Unsaved work on this lesson, from another time or another tab. */
  kept: KeptWork[];
  question: SaveQuestion | null;
  starts: StartingPoints | null;
}

/** A first answer. "mended" was wrong and later right, and "done" is not marked. */
export type Square = "empty" | "right" | "helped" | "wrong" | "mended" | "done";

export interface StudentPlace {
  place: string;
  lesson?: string;
  at?: number;
  steps?: (boolean | null)[];
  stuck?: string;
  /** How many lessons, for somebody who has only handed in a file. */
  finished?: number;
}

export interface StudentRow {
  place: string;
  lesson?: string;
  at?: number;
  steps?: (boolean | null)[];
  stuck?: string;
  finished?: number;
  id: number;
  name: string;
  nickname: string;
  here: boolean;
  hasSeat: boolean;
  hasWork: boolean;
  code: string;
  /** For each assigned lesson, whether it is finished. */
  assigned: boolean[];
}

export interface GridStep {
  at: number;
  kind: StepKind;
  say: string;
}

export interface GridLesson {
  address: string;
  title: string;
  steps: GridStep[];
}

export interface PracticeStanding {
  streak: number;
  needed: number;
}

export interface GridRow {
  student: number;
  /** By lesson. */
  squares: Square[][];
  right: number;
  marked: number;
  /** Why they need help. */
  need: string | null;
  /** Practice that they were sent, and have not finished. */
  practice: PracticeStanding | null;
}

export interface MisconceptionHolders {
  id: string;
  game: string;
  label: string;
  /** Those who have shown it, and have not yet cleared it. */
  students: number[];
}

export interface Grid {
  lessons: GridLesson[];
  /** Those who most need help come first. */
  rows: GridRow[];
  /** The most widely held comes first. */
  misconceptions: MisconceptionHolders[];
  /** The one to act on now, with the students who have no practice under way. */
  alert: MisconceptionHolders | null;
}

export interface AnswerCount {
  answer: string | null;
  count: number;
  right?: boolean | null;
  why?: string | null;
  students?: number[];
}

export interface OpenStep {
  address: string;
  title: string;
  step?: StepView;
  experiment?: ExperimentView;
  question?: OwnQuestionView;
  at: number;
  steps: number;
  truth: string | null;
}

export interface GivenAnswer {
  text: string;
  right: boolean | null;
  hints: number;
  why: string | null;
}

export interface OpenAnswer {
  address: string;
  title: string;
  step?: StepView;
  experiment?: ExperimentView;
  question?: OwnQuestionView;
  at: number;
  steps: number;
  truth: string | null;
  student: number;
  answers: GivenAnswer[];
  /** What the first answer picked on the board. */
  picked: number[];
  misconception: string | null;
}

export interface OpenColumn {
  address: string;
  title: string;
  step?: StepView;
  experiment?: ExperimentView;
  question?: OwnQuestionView;
  at: number;
  steps: number;
  truth: string | null;
  spread: AnswerCount[];
  unanswered: number[];
  canHold: boolean;
  canAsk: boolean;
}

export interface RecordedAnswer {
  /** None once the step is gone. */
  at: number | null;
  say: string;
  /** Whether it was put to the room. */
  wasAsked: boolean;
  square: Square;
  answer: string | null;
  why: string | null;
}

export interface RecordedLesson {
  address: string;
  title: string;
  isDone: boolean;
  answers: RecordedAnswer[];
}

export interface OpenMisconception {
  id: string;
  label: string;
  truth: string;
}

export interface OpenRecord {
  student: number;
  lessons: RecordedLesson[];
  open: OpenMisconception[];
}

/** A design, a challenge or a question, as a card to open. */
export interface ShelfEntry {
  key: string;
  name: string;
  text: string;
  /** How its aim fared in the latest test. A challenge that has ever been solved is "met". */
  outcome: "met" | "missed" | "unsure" | null;
  result: string;
}

/** The lab's first page. */
export interface LabView {
  address?: string;
  inCourse?: boolean;
  student?: SignedInAs;
  paused?: boolean;
  paced?: "held" | "asked";
  screen: "lab";
  game: string;
  /** Whether it was given rules or measures. It is then for one game, and stores nothing. */
  isFromPython: boolean;
  designs: ShelfEntry[];
  challenges: ShelfEntry[];
  questions: ShelfEntry[];
}

export interface MenuGroup {
  label: string;
  /** Each value, and its label. */
  choices: [string, string][];
}

/** Some words of a sentence that can be changed. */
export interface Menu {
  name: string;
  label: string;
  words: string;
  value: string;
  groups: MenuGroup[];
}

export interface RuleCard {
  /** Among the design's rules. None if it is switched off. */
  place: number | null;
  /** The name to switch it by, if it is a rule in Python. */
  switch: string | null;
  title: string;
  sentence: (string | Menu)[];
  /** How often it happens, or why it never can. */
  note: string;
  isIdle: boolean;
  hasExample: boolean;
}

export interface ChallengeView {
  text: string;
  hint: string;
  isSolved: boolean;
}

/** Its ends, as parts of its row's width. */
export interface Interval {
  low: number;
  high: number;
}

/** The figure that an aim asks for, and its place on the row's line. */
export interface Target {
  at: number;
  figure: string;
}

export interface MeasureRow {
  name: string;
  title: string;
  question: string;
  /** The rival's and the design's, or none before a test. */
  intervals: Interval[];
  target: Target | null;
  /** Both intervals, in words. */
  figures: string;
  verdict: string;
  isChanged: boolean;
  /** How the aim fared here. */
  outcome: "met" | "missed" | "unsure" | null;
  guess: string;
  guessedRight: boolean | null;
  /** Whether it is measured only when that is asked for. */
  hasOwnGames: boolean;
  /** How many games asking would play, if it can be asked for now. */
  ownGames: number | null;
}

/** A game of the test that is worth watching. */
export interface TellingView {
  kind: "highlight" | "longest" | "typical";
  tab: string;
  title: string;
  sentence: string;
  number: number;
  /** What its lines show. */
  standing: string;
  names: string[];
  /** Each seat's standing, through the game. */
  lines: number[][];
  /** The seat that the sentence is about. */
  star: number | null;
}

export interface TestProgress {
  done: number;
  games: number;
  isRunning: boolean;
}

export interface FindingsView {
  headline: string;
  outcome: "met" | "missed" | "unsure" | null;
  note: string;
  /** Whether the design has changed since. */
  isStale: boolean;
  /** The rival's and the design's. */
  names: string[];
  rows: MeasureRow[];
  /** How many games of each version can be watched. */
  games: number;
  /** The size of the next test, if more games could settle something. */
  moreGames: number | null;
  tellings: TellingView[];
}

export interface Guess {
  measure: string;
  direction: "higher" | "same" | "lower";
}

/** One design, and its test. */
export interface StudioView {
  address?: string;
  inCourse?: boolean;
  student?: SignedInAs;
  paused?: boolean;
  paced?: "held" | "asked";
  screen: "studio";
  game: string;
  key: string;
  name: string;
  longestName: number;
  designCount: number;
  table: string;
  /** Those that may be changed. */
  settings: Setting[];
  chosen: Record<string, string>;
  rules: RuleCard[];
  canAddRecipe: boolean;
  /** The well-known rules that it does not have. */
  wellKnown: SettingValue[];
  challenge: ChallengeView | null;
  question: string;
  aim: (string | Menu)[];
  rival: (string | Menu)[];
  /** Why it cannot be played, if it cannot. */
  problem: string;
  /** What a rule or a measure in Python has raised. It can still be played and tested. */
  failure: string;
  isFromPython: boolean;
  games: number;
  rivalName: string;
  /** Each measure, with the question to guess the answer to. */
  guessable: SettingValue[];
  /** The one to guess about, unless another is picked. */
  watched: string;
  /** The guess that stands, since the results of these very games have been seen. */
  guessed: Guess | null;
  /** Empty if the design needs code. */
  link: string;
  /** A sentence on the code that a link cannot carry. */
  leftOut: string;
  code: string;
  /** Whether the page should keep asking for more games. */
  isWorking: boolean;
  test: TestProgress | null;
  findings: FindingsView;
}

export interface DiceLabView {
  address?: string;
  inCourse?: boolean;
  student?: SignedInAs;
  paused?: boolean;
  paced?: "held" | "asked";
  screen: "dice";
  symbol: string;
  draft: string;
  problem: string;
  tiles: string[];
  /** Each face, and whether it counts. */
  faces: [string, boolean][];
  own: DiceRow;
  rivals: DiceRow[];
  lead: number;
  sample: SampleView;
  rerolls: number;
  mostRerolls: number;
  picked: number[];
  chance: number;
  best: number[];
  bestChance: number;
  assumes: string;
}

export interface StepFeedback {
  right: boolean;
  headline: string;
  body: string;
  rule: string;
  diagnosis: string | null;
}

export interface Pickable {
  id: number;
  label: string;
}

/** What only some kinds of step have. The page draws each field that is there, whatever the kind. */
export interface StepDetails {
  finished?: boolean;
  alone?: boolean;
  hints?: string[];
  hintsLeft?: number;
  feedback?: StepFeedback;
  after?: string;
  form?: AnswerForm;
  largest?: number;
  /** What can be picked on the board. With this, the board takes picks. */
  choices?: Pickable[];
  /** The name of the answer that picks nothing, if that is one. */
  none?: string | null;
  /** The learner's answer. With this, a verdict of right or wrong is drawn. */
  given?: string;
  truth?: string;
  started?: boolean;
  /** Moves that get a button of their own. */
  offer?: string[];
  longest?: number;
  draft?: string;
  starters?: string[];
  written?: string | null;
  model?: string | null;
}

export interface StepView {
  finished?: boolean;
  alone?: boolean;
  hints?: string[];
  hintsLeft?: number;
  feedback?: StepFeedback;
  after?: string;
  form?: AnswerForm;
  largest?: number;
  choices?: Pickable[];
  none?: string | null;
  given?: string;
  truth?: string;
  started?: boolean;
  offer?: string[];
  longest?: number;
  draft?: string;
  starters?: string[];
  written?: string | null;
  model?: string | null;
  kind: StepKind;
  /** It changes with each try. */
  playbackId: string;
  say: string[];
  board: BoardView;
  /** Before this try, so the learner need not answer again to go on. */
  wasAnswered: boolean;
}

export interface SettingResult {
  size: number;
  figure: number;
  seen: string | null;
  interval: [number, number] | null;
  ends: [string, string] | null;
  story: string;
}

/** The runs of an experiment that has no exact odds. */
export interface Series {
  axis: string;
  batches: number[];
  isShare: boolean;
  /** Runs that were asked for and are still to come. */
  pending: number;
  tallies: SettingResult[];
}

export interface ExperimentView {
  playbackId: string;
  say: string[];
  labels: string[];
  guess: number | null;
  setting: number;
  enough: number;
  wasAnswered: boolean;
  samples?: SampleView[];
  series?: Series;
  right?: number[];
  after?: string;
}

/** A `choice` or a `number` step. */
export interface OwnQuestionView {
  kind: StepKind;
  playbackId: string;
  say: string[];
  board: BoardView | null;
  /** Empty for a number. */
  choices: string[];
  longest: number;
  hints: string[];
  hintsLeft: number;
  wasAnswered: boolean;
  given?: string;
  truth?: string;
  feedback?: StepFeedback;
  after?: string;
}

/** At most one of these. */
export interface StepContent {
  step?: StepView;
  experiment?: ExperimentView;
  question?: OwnQuestionView;
}

export interface StepMark {
  kind: string;
  right: boolean | null;
  hints: number;
}

export interface Reminder {
  game: string;
  text: string;
  rule: string;
}

export interface LessonView {
  address?: string;
  inCourse?: boolean;
  student?: SignedInAs;
  paused?: boolean;
  paced?: "held" | "asked";
  step?: StepView;
  experiment?: ExperimentView;
  question?: OwnQuestionView;
  screen: "lesson";
  game: string;
  /** The page that lists the lesson, if that is not its game's. */
  unit?: LessonLink;
  title: string;
  objective: string;
  at: number;
  reached: number;
  marks: StepMark[];
  unanswered?: number[];
  /** On the closing page: the first tries of the latest way through. */
  score?: boolean[];
  remember?: Reminder[];
  following?: LessonLink;
  /** On the closing page: those in the lab that this lesson leads into. */
  challenges?: LessonLink[];
  endsHomework?: boolean;
}

export interface PracticeView {
  address?: string;
  inCourse?: boolean;
  student?: SignedInAs;
  paused?: boolean;
  paced?: "held" | "asked";
  screen: "practice";
  game: string;
  number: number;
  streak: number;
  focus: string[];
  step: StepView;
}

/** Positions that a teacher has sent, on one misconception. After the last it has no `step`. */
export interface SentPracticeView {
  address?: string;
  inCourse?: boolean;
  student?: SignedInAs;
  paused?: boolean;
  paced?: "held" | "asked";
  screen: "sent-practice";
  game: string;
  topic: string;
  truth: string;
  number: number;
  streak: number;
  needed: number;
  step?: StepView;
}

export interface PuzzleTile {
  number: number;
  mark: "seen" | "solved" | "unaided" | null;
  cover: unknown;
}

export interface PuzzleGrade {
  name: string;
  puzzles: PuzzleTile[];
}

/** One puzzle, or with `grades` the list of them all. */
export interface PuzzlesView {
  address?: string;
  inCourse?: boolean;
  student?: SignedInAs;
  paused?: boolean;
  paced?: "held" | "asked";
  screen: "puzzles";
  game: string;
  step?: StepView;
  number?: number;
  grade?: string;
  grades?: PuzzleGrade[];
}

export interface MasteryView {
  latest: boolean[];
  needed: number;
  mastered: boolean;
  /** The rules that must still be got right. */
  open: string[];
}

export interface Objective {
  address: string;
  objective: string;
  mastery: MasteryView;
}

/** One position, or with `objectives` the closing page. */
export interface MixedReviewView {
  address?: string;
  inCourse?: boolean;
  student?: SignedInAs;
  paused?: boolean;
  paced?: "held" | "asked";
  screen: "mixed";
  game?: string;
  step?: StepView;
  at?: number;
  of?: number;
  objectives?: Objective[];
  canGoOn?: boolean;
}

export interface StillList {
  title: string;
  items: string[];
}

export interface StillView {
  screen: "still";
  title: string;
  /** Where in the whole it is, such as "Step 2 of 6". */
  place: string;
  isStep: boolean;
  say: string[];
  lists: StillList[];
  /** It has one frame. */
  board: BoardView | null;
  dice?: DiceRun;
  sample?: SampleView;
}

export interface ReplayView {
  screen: "replay";
  /** It has the first frame alone. */
  board: BoardView;
  /** For each later frame, how it differs from the one before. `widgets/replay.py` gives the form. */
  changes: unknown[];
}

export type StageKind = "invite" | "lessons" | "ask" | "hold" | "tables" | "studio" | "designs" | "results" | "misconception" | "reflections" | "talk";

export interface StageWords {
  do: StageKind;
  title: string;
  minutes: number;
  show: string;
  note: string;
  listen: string;
}

export interface ListedPlan {
  name: string;
  title: string;
  objective: string;
  isOwn: boolean;
  stages: StageWords[];
}

/** What a stage will put on the students' screens, or why it cannot. */
export interface StagePreview {
  lines: string[];
  board: BoardView | null;
  sample: SampleView | null;
  problem: string | null;
}

export interface RunningPlan {
  title: string;
  at: number;
  stages: StageWords[];
  preview: StagePreview;
  /** None until this stage is begun. */
  minutesGone: number | null;
  /** Whether the plan began what is on every screen. */
  ownsActivity: boolean;
}

export interface StageDraft {
  do: StageKind;
  title: string;
  minutes: number;
  show: string;
  note: string;
  listen: string;
  lessons: string[];
  /** A step's id. */
  step: string;
  game: string;
  players: number;
  rules: Record<string, string>[];
  /** Its place in the file that the draft began as. */
  source: number | null;
}

export interface PlanDraft {
  /** It changes when another draft is opened. */
  key: string;
  title: string;
  objective: string;
  stages: StageDraft[];
}

export interface SettingValue {
  value: string;
  label: string;
  note: string;
  /** How it reads away from its setting. */
  alone?: string;
}

export interface Setting {
  name: string;
  label: string;
  choices: SettingValue[];
  many?: boolean;
}

/** The choices for one key of a recipe. */
export interface RecipeMenu {
  key: string;
  label: string;
  /** Each value and its label. An empty value leaves the key out. */
  choices: [string, string][];
  /** The effects for which the key means nothing. */
  butFor: string[];
}

export interface SetupOptions {
  recipeMenus: RecipeMenu[];
  mostRecipes: number;
  /** The sentence of each rule in Python that the last game had, by its name. */
  ownRules: Record<string, string>;
  players: Setting;
  settings: Setting[];
  /** Each is some settings' values that the game refuses together. */
  clashes: Record<string, string>[];
}

export interface SetupView {
  address?: string;
  inCourse?: boolean;
  student?: SignedInAs;
  paused?: boolean;
  paced?: "held" | "asked";
  screen: "setup";
  game: string;
  options: SetupOptions;
  names: string[];
  /** An empty name stands for the last game's own. */
  bots: string[];
  /** What the form opens with. */
  chosen: Record<string, string>;
  /** The settings that the summary names even at their defaults. */
  alwaysShown: string[];
  humans: number[];
  canReturn: boolean;
}

export interface GameSummary {
  moves: number;
  cover: unknown;
}

/** A game is being opened, and the learner has one of their own that came from the same place. */
export interface GameConflictView {
  address?: string;
  inCourse?: boolean;
  student?: SignedInAs;
  paused?: boolean;
  paced?: "held" | "asked";
  screen: "conflict";
  game: string;
  kind: "position" | "game" | "deal";
  new: GameSummary;
  own: GameSummary;
}

export type ScreenView = HomeView | UnitView | HomeworkView | LessonView | PracticeView | SentPracticeView | PuzzlesView | MixedReviewView | TableView | LiveBoardView | ReviewView | SetupView | GameConflictView | LabView | StudioView | DiceLabView | ProblemView | JoinView | WaitingView | FindClassView | TeacherView | ProjectorView | ClassesView | EditorView;

export type GameActivity = "practice" | "puzzles" | "play" | "lab";

export interface RuleText {
  id: string;
  title: string;
  text: string;
  section: string;
}

export interface GameInfo {
  title: string;
  rules: RuleText[];
  activities: GameActivity[];
}

export type Games = Record<string, GameInfo>;

export interface Describe {
  game: string;
  text: string;
  /** A good recipe is described with one reading, and a bad one with none. */
  isRecipe?: boolean;
}

/** The actions that are answered before any screen sees them, each with its fields. */
export interface SessionActions {
  /** Asks for the view again. */
  refresh: null;
  describe: Describe;
  sign_out: null;
}

export interface Download {
  name: string;
  text: string;
  isBase64?: boolean;
}

/** What an action sends to the page once, beside the view. */
export interface Extras {
  notice?: string;
  download?: Download;
  /** A page to look at, and then print or save. */
  paper?: Download;
  /** A student's new key, or "" as they sign out. */
  key?: string;
}

export interface Reply {
  notice?: string;
  download?: Download;
  paper?: Download;
  key?: string;
  /** The id of the message that it answers. News that nobody asked for has none. */
  to?: string | number | null;
  revision: number;
  view: ScreenView;
  storage: Record<string, string | null>;
  games?: Games;
}

export interface Reading {
  move: string;
  label: string;
}

/** The name of a move that is being put together, and its readings if it has several. */
export interface MoveDescription {
  label: string;
  choices: Reading[];
}

export interface DescriptionReply {
  to: string | number | null;
  description: MoveDescription | null;
}

/** Where Pyodide is fetched from. */
export interface Runtime {
  runtime: string;
  /** The file extension of the runtime's two scripts. */
  ending: "js" | "mjs";
  /** How much is to be fetched, for the progress bar. */
  bytes: number;
}

export interface WorkerConfig {
  runtime: string;
  ending: "js" | "mjs";
  bytes: number;
  code: string;
  course: string;
  /** The text of `sitecustomize.py`. */
  startup: string;
  /** The address under which the browser keeps what it has compiled. The site has no such file. */
  bytecode: string;
}

/** A lesson as it opens for somebody who has never worked on it. */
export interface FirstStep {
  fingerprint: string;
  view: LessonView | TableView;
}

export interface SitePlan {
  python: WorkerConfig;
  worker: string;
  serviceWorker: string;
  /** A newcomer's front page. */
  home: HomeView;
  /** By their lessons' addresses. */
  firstSteps: Record<string, FirstStep>;
  games: Games;
}

/** What the page keeps for a learner's next visit, so as to draw nothing untrue before Python is up. */
export interface Acquaintance {
  /** Whether a newcomer's front page is still theirs. */
  isNew: boolean;
  /** The addresses of the lessons that no longer open as their `FirstStep` shows. */
  begun: string[];
  homework: string[];
}

export type TableStatus = "playing" | "handover" | "bots" | "over";

export interface RatedMove {
  move: string;
  name: string;
  chance: number | null;
  reason: string;
}

export interface Refusal {
  tone: "wrong";
  headline: string;
  rule?: string;
}

export interface ShareLinks {
  position?: string;
  game?: string;
}

export interface ShareOffer {
  tone: "share";
  headline: string;
  links: ShareLinks;
}

export interface TableHint {
  tone: "hint";
  headline: string;
  body: string;
  move: string;
  options: RatedMove[];
  aim: string;
  assumes: string;
}

export type Remark = Refusal | ShareOffer | TableHint;

export interface LogLine {
  text: string;
  kind: string;
}

/** A table that several students share. */
export interface ClassTable {
  number: number;
  version: string;
  players: string[];
}

export interface NextStep {
  text: string;
  lesson?: LessonLink;
  /** For the action `deal`. */
  choices?: Record<string, string>;
}

export interface Ending {
  isWin: boolean;
  headline: string;
  wentWell: string[];
  tryNext: NextStep | null;
}

export interface TableView {
  address?: string;
  inCourse?: boolean;
  student?: SignedInAs;
  paused?: boolean;
  paced?: "held" | "asked";
  screen: "table";
  game: string;
  title: string | null;
  seed: string;
  board: BoardView;
  status: TableStatus;
  actor: number | null;
  result: string | null;
  /** Once a game with a person in it is over. */
  ending: Ending | null;
  remark: Refusal | ShareOffer | TableHint | null;
  /** The seats whose play can be reviewed. */
  reviews: number[];
  log: LogLine[];
  canHint: boolean;
  /** Whether a hand is showing on a device that several people share. */
  canHide: boolean;
  canUndo: boolean;
  canSetUp: boolean;
  canLeave: boolean;
  inLab: boolean;
  /** Whether the game is a step of a lesson, which goes on once it is over. */
  isAStep: boolean;
  /** For a game between the lab's bots, why it is worth watching. */
  story: string | null;
  inReview: boolean;
  shared?: ClassTable;
}

/** A board with no table around it. */
export interface LiveBoardView {
  address?: string;
  inCourse?: boolean;
  student?: SignedInAs;
  paused?: boolean;
  paced?: "held" | "asked";
  screen: "board";
  /** It changes when another game or seat is shown. */
  identity: string;
  board: BoardView;
  refusal: Refusal | null;
}

/** The chance with the best move, with the move that was made, and at the next decision. */
export interface ChancePoint {
  best: number;
  made: number;
  next: number;
}

export interface ReviewFindings {
  totals: string;
  points: ChancePoint[];
  /** The best of the good decisions. */
  best: number | null;
  /** The others that mattered most. */
  moments: number[];
  /** The decision that the rest is about. */
  at: number;
  board: BoardView;
  aim: string;
  options: RatedMove[];
  mistake: boolean;
  verdict: string;
  luck: string;
  lesson: LessonLink | null;
  assumes: string;
}

export interface ReviewView {
  address?: string;
  inCourse?: boolean;
  student?: SignedInAs;
  paused?: boolean;
  paced?: "held" | "asked";
  screen: "review";
  game: string;
  /** Whether a moment is being tried again. */
  canGoOn: boolean;
  done?: number;
  total?: number;
  /** Missing until every decision has been weighed. */
  headline?: string;
  found?: ReviewFindings;
}

export interface DiceRow {
  owner: string;
  dice: string[];
  worths: number[];
  total: number;
}

/** One run of an experiment with dice. */
export interface DiceRun {
  symbol: string;
  rows: DiceRow[];
}

export interface SpareCard {
  card: string;
  left: number;
}

export interface CardLayout {
  hands: string[][];
  /** The draw pile, top first. It is empty if chance orders it, and None in a game that has none. */
  pile: string[] | null;
  spare: SpareCard[];
  /** The last deal's order, best first. It is empty in a first deal, and None in a game without deals. */
  ranking: number[] | null;
  isDealt: boolean;
}

export type Action =
  | ["add_files"]
  | ["add_rule", { rule?: string | null }]
  | ["add_step", { kind: StepKind }]
  | ["again"]
  | ["aim_at", { misconception: string; is_aimed_at: boolean }]
  | ["allow", { rerolls: number }]
  | ["answer", { answer: number | string | number[] }]
  | ["ask", { lesson: string; step: number }]
  | ["ask_own", { say: string; choices: string[]; answer: string; within: string; feedback: Record<string, string> }]
  | ["assign", { lesson: string; on: boolean }]
  | ["back"]
  | ["back_to_form"]
  | ["begin_practice"]
  | ["begin_stage", { at: number; designers?: number[] | null }]
  | ["browse"]
  | ["choose", { own: boolean }]
  | ["clear"]
  | ["close"]
  | ["close_detail"]
  | ["close_dialog"]
  | ["code", { student: number }]
  | ["copy_design", { design: string }]
  | ["copy_lesson", { lesson: string }]
  | ["deal", { choices: Record<string, string | number | number[] | string[]> }]
  | ["deal", { game: string; players: number; versions: Record<string, string>[] }]
  | ["deal_designs", { students: number[] }]
  | ["deal_latecomers"]
  | ["delete", { of?: string | null }]
  | ["delete_design", { design: string }]
  | ["delete_lesson", { file: string }]
  | ["delete_plan", { name: string }]
  | ["delete_step", { step: string }]
  | ["describe", Describe]
  | ["discard_edits"]
  | ["door", { closed: boolean }]
  | ["download_site"]
  | ["drop_draft"]
  | ["drop_test"]
  | ["duplicate_step", { step: string }]
  | ["edit_field", { step: string; field: string; value: string[] }]
  | ["edit_lesson", { file: string }]
  | ["edit_plan", { name: string; copy: boolean }]
  | ["end_plan"]
  | ["end_practice"]
  | ["end_question"]
  | ["example", { place: number }]
  | ["explore"]
  | ["forget_kept", { work: string }]
  | ["game", { game: string }]
  | ["give_practice", { students: number[]; misconception: string }]
  | ["give_to", { file: number; student: number | null }]
  | ["go", { address: string }]
  | ["go_on"]
  | ["guess", { choice: number }]
  | ["halt"]
  | ["hand_in", { name: string; data: string; is_too_large?: boolean }]
  | ["hello", { address?: string | null }]
  | ["hello"]
  | ["hide"]
  | ["hide_names", { on: boolean }]
  | ["hint"]
  | ["hold", { lesson: string; step: number }]
  | ["invite_at", { address: string }]
  | ["join", { nickname: string; address?: string }]
  | ["leave"]
  | ["leave_editor"]
  | ["leave_out", { file: number }]
  | ["lesson_from_table", { table: number }]
  | ["list_classes"]
  | ["measure_skill"]
  | ["merge", { student: number; into: number }]
  | ["moment", { at: number }]
  | ["moment", { moves: number; seat?: number | null }]
  | ["more_games"]
  | ["move", { move: string }]
  | ["move", { move: string; onward?: boolean }]
  | ["move_step", { step: string; by: number }]
  | ["name_design", { name: string }]
  | ["new_class", { name: string }]
  | ["new_design"]
  | ["new_lesson"]
  | ["next"]
  | ["nudge", { table: number }]
  | ["open", { name: string; data: string }]
  | ["open_answer", { student: number; lesson: string; step: number }]
  | ["open_class", { of: string }]
  | ["open_column", { lesson: string; step: number }]
  | ["open_design", { design: string }]
  | ["open_game", { name: string; data: string }]
  | ["open_record", { student: number }]
  | ["paste_link", { link: string }]
  | ["pause", { on: boolean }]
  | ["phase", { phase: "spread" | "played" }]
  | ["pick", { die: number }]
  | ["place_piece", { step: string; verb: string; seat?: number; value?: string; at?: string }]
  | ["play_as", { seat: number }]
  | ["play_design"]
  | ["play_on"]
  | ["preview", { step: string }]
  | ["project", { what: Projection; which?: string }]
  | ["record", { step: string; what: Recorded }]
  | ["redo"]
  | ["redo_edit"]
  | ["refresh"]
  | ["rejoin"]
  | ["release"]
  | ["remove", { students: number[] }]
  | ["remove_rule", { place: number }]
  | ["rename", { student: number; nickname: string }]
  | ["replay"]
  | ["report", { form: "csv" | "html" }]
  | ["reroll"]
  | ["restart"]
  | ["resume"]
  | ["resume_lesson", { work: string }]
  | ["retry"]
  | ["return"]
  | ["reveal"]
  | ["review", { seat: number }]
  | ["roll"]
  | ["rule_card", { game: string }]
  | ["run_plan", { name: string }]
  | ["sample", { count: number }]
  | ["save", { name: string }]
  | ["save"]
  | ["save_lesson", { how?: "usual" | "copy" | "anyway" }]
  | ["save_plan", { title: string; objective: string; stages: string }]
  | ["save_progress"]
  | ["seats", { seats: string }]
  | ["select_step", { step: string }]
  | ["set_site", { address: string }]
  | ["set_table", { setting: string; value: string }]
  | ["setting", { setting: number }]
  | ["settle_answers", { keep: boolean }]
  | ["setup"]
  | ["share", { back?: number }]
  | ["shelf"]
  | ["sign_out"]
  | ["stage", { at: number }]
  | ["start_from", { kind: "blank" | "shipped" | "file" | "kept" | "link"; name?: string }]
  | ["step", { step: number }]
  | ["stop"]
  | ["study"]
  | ["submit_design"]
  | ["switch_rule", { rule: string; on: boolean }]
  | ["symbol", { text: string }]
  | ["tab", { tab: Tab }]
  | ["take_back", { hand_in: number }]
  | ["take_disk_version"]
  | ["take_out"]
  | ["test", { measure: string; direction: "higher" | "same" | "lower" }]
  | ["turn", { die: number }]
  | ["undo"]
  | ["undo_edit"]
  | ["use_code", { code: string; address?: string }]
  | ["watch", { side: "own" | "rival"; number: number | string }]
  | ["weigh"]
  | ["whose", { mine: boolean }]
  | ["word_rule", { place: number; menu: string; value: string }]
  | ["word_test", { menu: string; value: string }]
  | ["work"]
  | ["worksheet", { topic: string; count: number }]
  | ["write", { text: string }];
