// The text of the grid, and of what is opened from the Teach tab.

import { count } from "../../../words";
import { students } from "../words";

export const gridWords = {
  title: "Who needs help",
  nobody: "Nobody has joined yet.",
  invite: "Invite the class",
  how: "Press a square, a step's number or a name to see more.",
  noLessons: "Assign lessons, and every answer to them appears here.",
  assign: "Choose lessons",
  give: "Give practice",
  giveThem: "Give them practice",
  students,
  away: "Away",
  practising: (streak: number, needed: number) => `Practice: ${streak} of ${needed} right`,
  column: (lesson: string, step: number) => `${lesson}, step ${step}: the class's answers`,
  square: (name: string, lesson: string, step: number, mark: string) =>
    `${name}, ${lesson}, step ${step}: ${mark}`,
  squares: {
    empty: "not answered",
    right: "right",
    helped: "right with help",
    wrong: "wrong",
    mended: "wrong, then right",
    done: "not marked",
  },
};

export const practiceWords = {
  title: "Give practice",
  misconception: "On which mistake",
  option: (game: string, label: string, holders: number) =>
    `${game}: ${label}${holders ? ` (${students(holders)})` : ""}`,
  who: "Who gets it",
  note: "They get fresh positions until three in a row are right, and then go back to where they were.",
  later: "They get fresh positions as soon as you let the class go on.",
  send: (n: number) => `Send to ${students(n)}`,
};

export const askWords = {
  title: "Ask your own question",
  question: "Your question",
  kind: "They answer with",
  kinds: { choice: "A choice", number: "A number" },
  choice: (n: number) => `Choice ${n}`,
  isRight: (n: number) => `Choice ${n} is right`,
  right: "The right answer",
  answer: "The right number",
  example: "12, 0.5 or 1/6",
  within: "How far off it may be",
  slip: "A likely wrong number (optional)",
  feedback: "What to tell them (optional)",
  add: "Add another",
  needsQuestion: "Type the question.",
  needsChoices: "Type at least two choices.",
  needsAnswer: "Say which answer is right.",
  ask: "Ask the room",
};

export const detailWords = {
  column: "The class's answers",
  record: "Their record",
  notYet: "No answer yet.",
  attempt: (n: number, hints: number) =>
    `${n === 1 ? "First answer" : `Answer ${n}`}${hints ? `, after ${count(hints, "hint", "hints")}` : ""}`,
  truth: "The right answer",
  unanswered: (n: number) => `No answer yet from ${students(n)}.`,
  isAt: (place: string) => `Now at: ${place}`,
  noAnswers: "They have not answered anything in a lesson yet.",
  finished: "finished",
  askedTheRoom: (question: string) => `Put to the room: ${question}`,
};
