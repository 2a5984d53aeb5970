// The text of lessons, practice and puzzles.

export const lessonWords = {
  complete: "Lesson complete",
  canNow: (objective: string) => `What you learned: ${objective}`,
  shaky: "You kept going! A little practice will make it stick.",
  score: (right: number, all: number) =>
    right ? `${right} of ${all} right on the first try` : "You worked through every step",
  challenges: "Now try it in the lab:",
  remember: "Worth remembering",
  following: (title: string) => `Next lesson: ${title}`,
  again: "Go through it again",
};

export const stepWords = {
  kinds: {
    watch: "Watch",
    predict: "Predict",
    do: "Your move",
    experiment: "Experiment",
    reflect: "Think",
    play: "Play",
    choice: "Choose",
    number: "Work it out",
  },
  place: (step: number, steps: number) => `Step ${step} of ${steps}`,
  steps: "Steps",
  alone: "No hints",
  howToAnswer: {
    number: "Give your answer as a number.",
    players: "Tap one or more players.",
    player: "Tap one player.",
  },
  pickOnBoard: "Pick on the table, or:",
  pickOne: "Pick a player on the table.",
  picked: (labels: string[]) => `You picked: ${labels.join(", ")}`,
  number: "Your answer",
  less: "One less",
  more: "One more",
  check: "Check",
  next: "Next",
  skip: "Skip",
  showMe: "Show me",
  goOn: "And then?",
  hint: ["Hint", "Another hint", "Show the answer"],
  hintGrades: ["The rule", "Where to look", "The answer"],
  retry: "Try again",
  explore: "Try this position as a game",
  afterword: "One more thing",
  yourAnswer: "your answer",
  rightAnswer: "the right answer",
  choices: "The choices",
  ownHint: "Hint",
  whatHappened: "what happened",
  write: "Write a sentence",
  starters: "Ways to begin",
  compare: "Compare",
  youWrote: "You wrote",
  model: "One way to put it",
};

export const experimentWords = {
  guess: "Guess first. Then you can test it.",
  commit: "Test my guess",
  setting: "What to test",
  test: (n: number) => `Now test it: roll at least ${n} times for two of these.`,
  next: "Pick another of these on the board, and roll for that too.",
  yourGuess: "your guess",
  truth: "the exact odds",
  right: "Good guess! The exact odds agree with you.",
  wrong: "Good testing! You found a surprise.",
};

export const practiceWords = {
  title: "Practice",
  position: (n: number) => `Position ${n}`,
  streak: (n: number) => `${n} in a row`,
  focus: (topics: string[]) => `Extra practice on: ${topics.join(", ")}`,
};

export const sentPracticeWords = {
  streak: (n: number, of: number) => `${n} of ${of} in a row`,
  later: "Later",
  passed: "You have got it!",
  notYet: "Good effort. Now ask your teacher about this one.",
  back: "Back to where I was",
};

export const puzzleWords = {
  title: "Puzzles",
  pitch: "Each puzzle shows all that you need to solve it.",
  puzzle: (n: number) => `Puzzle ${n}`,
  marks: { solved: "Solved", unaided: "First try" },
};
