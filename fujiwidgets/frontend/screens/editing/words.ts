import type { IconName } from "../../parts/controls/Icon";
import type { Recorded, SaveQuestion, StepKind } from "../../wire";

const counted = (count: number, one: string, many: string) => `${count} ${count === 1 ? one : many}`;

export const editorWords = {
  untitled: "Untitled lesson",
  back: "Back",
  undo: "Undo",
  redo: "Redo",
  open: "Open",
  save: "Save",
  saved: (file: string) => `Saved as ${file}`,
  unsaved: "Not saved",
  neverSaved: "Not saved yet",
  changedOnDisk: "This lesson’s file has been changed or deleted since you opened it.",
  takeTheirs: "Open that version",
  kept: (title: string, when: string) => `There is unsaved work on “${title}”, from ${when}.`,
  restore: "Bring it back",
  forget: "Throw it away",
  cancel: "Cancel",
};

export const kindWords: Record<StepKind, { title: string; note: string; icon: IconName }> = {
  predict: { title: "Predict", note: "Ask what a move will do. The answer is worked out.", icon: "target" },
  do: { title: "Puzzle", note: "The learner plays to reach a goal.", icon: "cards" },
  watch: { title: "Watch", note: "Show some moves, one event at a time.", icon: "play" },
  choice: { title: "Choice", note: "A multiple-choice question of your own.", icon: "check" },
  number: { title: "Number", note: "Your own question, with a number for its answer.", icon: "die" },
  reflect: { title: "Reflect", note: "The learner writes a sentence for you to read.", icon: "talk" },
  experiment: { title: "Experiment", note: "The learner guesses, and then runs many trials.", icon: "flask" },
  play: { title: "Whole game", note: "A game against bots, with a guide.", icon: "bot" },
};

export const outlineWords = {
  label: "The lesson’s steps",
  lesson: "The lesson",
  lessonNote: "Title, game and aims",
  step: (number: number, kind: string) => `${number}. ${kind}`,
  heading: (number: number, kind: string) => `Step ${number}: ${kind}`,
  unknownKind: "Unknown kind",
  noWords: "No words yet",
  problems: (count: number) => counted(count, "problem", "problems"),
  add: "Add a step",
  fromGame: "From a game",
  fromGameNote: "Take a position from a link or a saved game.",
  earlier: "Move up",
  later: "Move down",
  duplicate: "Duplicate",
  delete: "Delete this step",
};

export const fieldWords = {
  use: (suggestion: string) => `Add: “${suggestion}”`,
  choose: "Choose…",
  entry: (label: string, number: number) => `${label}: ${number}`,
  addRow: "Add one",
  removeRow: (name: string) => `Remove: ${name}`,
  choice: (number: number) => `Choice ${number}`,
  isRight: (number: number) => `Choice ${number} is right`,
  addChoice: "Add a choice",
  saidTo: (name: string) => `What to say to: ${name}`,
  saidPlaceholder: "What to say to it",
  wrongNumber: (number: number) => `Wrong number ${number}`,
  moreMoves: (count: number) => counted(count, "earlier move", "earlier moves"),
  record: { script: "Play the moves", move: "Play the move", replies: "Play the replies" } as Record<
    string,
    string
  >,
  clear: (label: string) => `Clear: ${label}`,
  deal: "Deal again",
  addDie: "Tap a face to add a die.",
  tapToTake: "Tap a die to take it away.",
  takeDie: (face: string) => `Take away ${face}`,
  anyDice: "Any dice: they are rolled each time.",
  houseRules: (count: number) => (count ? `House rules: ${count}` : "House rules: none"),
};

export const findingsWords = {
  label: "What the engine finds",
  preview: "Try it as a learner",
  previewAll: "Try the lesson",
  answer: "The answer",
  exposes: "Misconceptions it would expose",
  wouldSay: (answer: string) => `They would answer: ${answer}`,
  aim: "Press a target to aim the lesson at that one.",
  aimAt: (text: string) => `Aim the lesson at this: ${text}`,
  none: "None: a learner with any of the known ones would still get this right.",
  tooSlow: "This step is large, so only those that the lesson aims at are tried.",
  studying: "Trying each misconception…",
  toFix: (count: number) => `${counted(count, "thing", "things")} to fix`,
  ready: "Ready for a class",
  tips: "Tips",
  aims: "Where it exposes what it aims at",
  inSteps: (steps: number[]) =>
    steps.length ? `${steps.length === 1 ? "Step" : "Steps"} ${steps.join(", ")}` : "No step yet",
  step: (number: number) => `Step ${number}`,
  welcome: "Write a lesson",
  steps: [
    "Give it a title and choose its game.",
    "Add steps. Place the cards or dice, and play the moves.",
    "Choose a question. The answer is worked out for you.",
  ],
  otherStart: "Start from something else",
};

export const boardWords = {
  done: "Done",
  takeBack: "Take back",
  recording: {
    script: "Play the moves that set the scene.",
    move: "Play the move that you will ask about.",
    replies: "Play a move for the learner, and then the others’ replies.",
  } satisfies Record<Recorded, string>,
  playFor: (name: string, isLearner: boolean) =>
    isLearner ? `Play for ${name}, the learner` : `Play for ${name}`,
  whoMoves: "Who moves",
  finished: "That is the last move",
  soFar: "Moves so far",
  preview: "Preview: nothing here is recorded.",
  toEditing: "Back to editing",
  moment: "Pick a moment",
  momentNote: "Go through the game to the position that you want.",
  after: (moves: number, last: number) => `After ${moves} of ${counted(last, "move", "moves")}`,
  slider: "Moves played",
  oneBack: "One move back",
  oneOn: "One move on",
  learner: "The learner is",
  makeIt: "Make it a step",
};

export const startWords = {
  title: "Open or start a lesson",
  gameTitle: "A position from a game",
  blank: "A blank lesson",
  saveCopy: "Save this one as a copy",
  yours: "Your lessons",
  titled: (title: string, file: string) => (title ? `${title} (${file})` : file),
  kept: "Unsaved work",
  keptAt: (title: string, when: string) => `${title} (${when})`,
  shipped: "A copy of a lesson from the course",
  choose: "Choose a lesson…",
  copy: "Copy it",
  link: "Paste a game’s link",
  openLink: "Open the link",
  file: "Open a saved game",
  close: "Close",
};

export const saveWords = {
  questions: {
    changed: [
      "The file has changed",
      "Somebody else, or another window, has saved or deleted this lesson since you opened it. It will not be written over.",
    ],
    taken: [
      "That name is taken",
      "A lesson of the course has this file’s name. Save yours under a name of its own.",
    ],
    in_use: [
      "This version has problems",
      "The saved lesson works, and a class may be using it, so it is not replaced. Fix the problems first, or save this as a copy.",
    ],
    unfinished: [
      "The lesson is not finished",
      "It still has problems, so learners cannot open it yet. You can save it now and finish it later.",
    ],
    answers: [
      "Are they still the same questions?",
      "You have changed what some steps ask. If learners have answered them, their answers can be kept, or those steps can start afresh.",
    ],
  } satisfies Record<SaveQuestion, [string, string]>,
  copy: "Save as a copy",
  takeTheirs: "Open the other version",
  anyway: "Save it anyway",
  keepAnswers: "Keep the answers",
  afresh: "Start afresh",
  goOn: "Go on editing",
  leaving: "You have changes that are not saved",
  leavingKept: "They can be kept for later, and are offered when you come back to this lesson.",
  leavingLost: "They cannot be kept, so they will be lost.",
  keep: "Keep them for later",
  discard: "Throw them away",
};

export const when = (seconds: number) =>
  new Date(1000 * seconds).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
