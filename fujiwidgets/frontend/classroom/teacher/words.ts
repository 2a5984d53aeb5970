// The text of the teacher's page.

import { count } from "../../words";

const students = (n: number) => count(n, "student", "students");

export const teacherWords = {
  title: (name: string) => `Class ${name}`,
  here: (here: number, all: number) => `${here} of ${all} here`,
  tabs: {
    join: "Invite",
    class: "Students",
    lessons: "Lessons",
    room: "On screen",
    misconceptions: "Misconceptions",
    reflections: "Reflections",
    tables: "Tables",
    data: "Data",
  },
  sections: "Sections",
  pause: "Pause all screens",
  resume: "Resume all screens",
  hide: "Hide names",
  show: "Show names",
  release: { hold: "Let the class go on", ask: "End the question", play: "End the games" },
  someone: "A student",
  gone: "Removed",
  cancel: "Cancel",
};

export const inviteWords = {
  scan: "Scan this, or type the address",
  qr: (url: string) => `A QR code for ${url}`,
  isPrivate:
    "Only this computer can reach the class so far. To let the students in, stop the server and start it again with --ip 0.0.0.0 added. Anybody on the same network can then take a free seat.",
  others: (urls: string[]) => `If that does not open, try ${urls.join(" or ")}`,
  joined: (n: number, seats: number) => `${n} of ${seats} seats taken`,
  next: "Choose lessons",
};

export const studentListWords = {
  nobody: "Nobody has joined yet. The Invite tab has the address.",
  away: "away",
  stuck: (why: string) => `Stuck: ${why}`,
  step: (at: number, of: number) => (at < of ? `step ${at + 1} of ${of}` : "finished"),
  assigned: (done: number, all: number) => `${done} of ${all} assigned done`,
  finished: (n: number) => `${count(n, "lesson", "lessons")} finished`,
  firstTries: (right: number, wrong: number) => `First tries: ${right} right, ${wrong} wrong`,
  manage: (name: string) => `Manage ${name}`,
  nickname: "Nickname",
  rename: "Rename",
  move: "Get a code to sign in",
  code: (code: string) =>
    `On the device, choose “I have joined before” and type ${code.slice(0, 4)} ${code.slice(4)}. It works once, within ten minutes.`,
  sameAs: "The same person as",
  nobodyElse: "Nobody else",
  merge: "Merge",
  reallyMerge: (name: string, into: string) => `Merge ${name} into ${into}?`,
  mergeNote: (into: string) =>
    `${into} gets the answers, files and devices of both entries. They cannot be parted again.`,
  remove: "Remove",
  reallyRemove: "Remove them and all their answers?",
};

export const lessonListWords = {
  note: "Tick lessons to put them at the top of every student's front page. Open one to put a step on every screen.",
  assign: (title: string) => `Assign ${title}`,
  steps: "Steps",
  ask: "Ask the room",
  hold: "Hold the class here",
  missing: "These assigned lessons are no longer in your folder",
  unassign: (title: string) => `Stop assigning ${title}`,
  problems: "These lesson files could not be opened",
};

export const projectorWords = {
  nothing: "Nothing is on the students' screens. In Lessons, open a lesson and choose a step.",
  finished: (n: number, here: number) => `${n} of ${Math.max(n, here)} finished`,
  answered: (n: number, here: number) => `${n} of ${Math.max(n, here)} answered`,
  spread: "Show the answers",
  play: "Play it out",
  previous: "Previous step",
  next: "Next step",
  pooled: "Everybody's runs, added together.",
  everybody: "The class",
  right: "right",
};

export const misconceptionWords = {
  none: "No wrong answer has shown a misconception yet.",
  count: students,
};

export const reflectionWords = {
  none: "Nobody has written a reflection yet.",
  earlier: (text: string) => `Earlier: ${text}`,
};

export const classTableWords = {
  game: "Game",
  players: "Players at a table",
  all: "Rules for every table",
  first: "Rules for half of the tables",
  second: "Rules for the other half",
  compare: "Compare two sets of rules",
  deal: "Deal the class in",
  dealAgain: "Deal new games",
  rejoin: "Back to these games",
  note: "Everyone who is here gets a seat, and bots fill the rest.",
  table: (n: number) => `Table ${n}`,
  bot: "Bot",
  moves: (n: number) => count(n, "move", "moves"),
  toPlay: "to play",
  won: "won",
  over: "finished",
  nudge: "Let a bot make this move",
  results: "The average finished game, by rules",
  rules: "Rules",
  finished: "Games",
  few: "A few games can differ by luck alone. The lab plays thousands of each.",
};

export const dataWords = {
  kept: "Only nicknames, answers and the games in progress are kept, in this file on this computer:",
  csv: "Download the answers (CSV)",
  summary: "Download a summary to print",
  handIn: "Learners who worked elsewhere can save their progress as a file, with Save my progress.",
  add: "Add handed-in files",
  added: (names: string[]) => `Added the work of ${students(names.length)}: ${names.join(", ")}.`,
  waiting: "Check whose these are",
  holds: (nickname: string, n: number) =>
    `Saved by ${nickname} · ${n === 1 ? "1 answer" : `${n.toLocaleString("en")} answers`}`,
  joins: (file: string) => `Whose is ${file}?`,
  newcomer: (nickname: string) => `A new student: ${nickname}`,
  together: (file: string) => `The same new student as ${file}`,
  namesake: (name: string) => `${name} is on your list already. Choose them if this is the same person.`,
  contributor: (name: string) => `It includes work by ${name}. Choose them if this is the same person.`,
  others: (names: string[]) => `It also holds work saved by ${names.join(" and ")}, which stays theirs.`,
  leaveOut: "Leave out",
  confirm: (n: number) => (n === 1 ? "Add this file" : `Add these ${n} files`),
  handedIn: "Files in this class",
  undo: "Undo",
  delete: "Delete this class",
  reallyDelete: "Delete every nickname and answer, for good?",
};
