// The text of the front page, and of each unit's page.

import { count } from "../../words";

export const homeWords = {
  kicker: "Learn how games work",
  title: "Guess first. Then watch it happen.",
  pitch: "Say what the cards or dice will do. The game plays it out, and shows you why.",
  start: "Start the first lesson",
  reassure: "A few minutes a lesson. No account.",
  upNextIn: (unit: string) => `Up next in ${unit}`,
  welcomeBack: "Welcome back",
  findingPlace: "Finding your place…",
  meanwhile: "Your progress will be here in a moment. You can choose a game meanwhile.",
  goOn: "Continue",
  resume: (title: string) => `Continue: ${title}`,
  allDone: "Every lesson is done",
  keepGoing: "Keep it fresh with new positions, or take on the bots.",
  learn: "Learn",
  learnGame: (game: string) => `Learn ${game}`,
  playShort: "Play",
  playGame: (game: string) => `Play ${game}`,
  playOn: (game: string) => `Play ${game}: you have a game under way`,
  practice: "Practise",
  play: "Play a game",
  daily: "Today’s puzzle",
  dailyNote: (game: string, grade: string) => `${game} · ${grade}`,
  dailyUnknown: "A new one each day",
  dailySolved: "Solved!",
  lab: "Invent a rule",
  labNote: "Test it in the lab",
  reviewNote: (ideas: number) => `${count(ideas, "idea", "ideas")} to master`,
  assigned: "From your teacher",
  assignmentTitle: "Your teacher’s lessons",
  assignment: (done: number, all: number) => `Your teacher’s lessons: ${done} of ${all} done`,
  problems: "Some lesson files could not be opened",
  footer: "The games belong to their designers. This project is unofficial.",
};

export const unitWords = {
  notStarted: "Not started",
  length: (all: number) => count(all, "lesson", "lessons"),
  lessons: (done: number, all: number) => `${done} of ${count(all, "lesson", "lessons")}`,
  progress: (done: number, all: number, mastered: number) =>
    `${done} of ${count(all, "lesson", "lessons")} done${mastered ? `, ${mastered} mastered` : ""}`,
  wins: (wins: number) => count(wins, "win", "wins"),
  underWay: "Game under way",
  start: (title: string) => `Start: ${title}`,
  path: "Your path",
  minutes: (n: number) => `${n} min`,
  done: "Done",
  atStep: (step: number, steps: number) => `Step ${step} of ${steps}`,
  upNext: "Up next",
  more: "More to do",
  backToGame: "Back to your game",
  backToGameNote: "It is just as you left it.",
  practiceGame: (game: string) => `Practise ${game}`,
  practiceNote: "New positions, aimed at what you got wrong.",
  puzzlesOf: (game: string) => `${game} puzzles`,
  puzzlesNote: (solved: number, all: number) =>
    solved ? `${solved} of ${all} solved.` : `${all} of them, from easy to hard.`,
  labGame: (game: string) => `Change ${game}`,
  labNote: "Invent a rule, and test it in the lab.",
  rules: "How to play",
  rulesNote: "The rules, to read or to print.",
  maps: (beaten: number, all: number) => `Maps beaten: ${beaten} of ${all}`,
  mapsTitle: "Maps",
  beaten: "Beaten",
  notBeaten: "Not yet",
};

export const reviewWords = {
  nothing: "Nothing left to review",
  nothingNote: "After each lesson, anything that you have not mastered yet waits for you here.",
};

export const homeworkWords = {
  title: "Homework",
  progress: (done: number, all: number) =>
    done === all ? "All done. Now hand it in." : `${done} of ${all} lessons done`,
  minutes: (n: number) => `About ${n} min`,
  missing: (addresses: string[]) => `This site does not have ${addresses.join(", ")}. Tell your teacher.`,
  handIn: "To hand in, save your work as a file and send it to your teacher.",
  save: "Save my work",
  finish: "Hand in your homework",
};

export const progressWords = {
  saveAsFile: "Save it as a file",
  title: "Progress file",
  note: "Save a file to go on with on another device, or to hand in. It holds your answers, reflections and wins.",
  atRisk: "Only this browser has your progress. Safari clears it after a week away.",
  inClass: "Your teacher sees your answers.",
  stays: "Your progress stays in this browser.",
  whose: (name: string) =>
    name ? `This file was saved by ${name}. Is that you?` : "This file has no nickname. Is it yours?",
  whoseNote: "Its answers would become yours.",
  takeOut: "Not my file: take it out again",
  mine: "Yes, add it",
  notMine: "No, leave it out",
  name: "Your nickname",
  save: "Save with this nickname",
  open: "Open a progress file",
};
