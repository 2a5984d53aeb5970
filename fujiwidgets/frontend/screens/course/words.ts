// The text of the front page.

export const homeWords = {
  kicker: "Learn how games work",
  title: "Guess first. Then watch it happen.",
  pitch:
    "You say what the cards or dice will do, and the game plays it out. Guess wrong, and it shows you why, and looks for the rule that you had mixed up.",
  start: "Start the first lesson",
  resume: (title: string) => `Continue: ${title}`,
  orLearn: (game: string) => `Or learn ${game}`,
  allDone: "Every lesson done. Keep practising",
  reassure: "A few minutes a lesson. No account.",
  progress: (done: number, all: number, mastered: number) =>
    `${done} of ${all} lessons done${mastered ? `, ${mastered} mastered` : ""}`,
  puzzlesOf: (game: string) => `${game} puzzles`,
  puzzlesNote: "From easy to hard, each with a proved answer.",
  lessonNumber: (n: number) => `Lesson ${n}`,
  minutes: (n: number) => `${n} min`,
  done: "Done",
  atStep: (step: number, steps: number) => `Step ${step} of ${steps}`,
  upNext: "Up next",
  practice: "Practise",
  practiceGame: (game: string) => `Practise ${game}`,
  playGame: (game: string) => `Play ${game}`,
  practiceNote: "Endless new positions, aimed at what you got wrong.",
  labGame: (game: string) => `Change ${game}`,
  labNote: "Invent a rule, and test it in the lab.",
  play: "Play a game",
  playNote: "With bots or friends, hints as you go, and a review at the end.",
  student: (nickname: string, of: string) => `${nickname}, in class ${of}`,
  assigned: "From your teacher",
  classFooter:
    "The games belong to their designers. This project is unofficial. Your teacher sees your answers.",
  problems: "Some lesson files could not be opened",
  footer: "The games belong to their designers. This project is unofficial. Progress stays in this browser.",
};

export const progressWords = {
  title: "Take your progress with you",
  note: "Save it as a file to go on with on another device, or to hand in. It holds your answers and reflections.",
  atRisk: "Only this browser has your progress, and Safari clears it after a week away.",
  saveNow: "Save it as a file",
  whose: (name: string) =>
    name ? `This file was saved by ${name}. Is that you?` : "This file has no nickname. Is it yours?",
  whoseNote: "Its answers would become yours.",
  takeOut: "Not my file: take it out again",
  mine: "Yes, add it",
  notMine: "No, leave it out",
  name: "Your nickname",
  save: "Save my progress",
  open: "Open a progress file",
};
