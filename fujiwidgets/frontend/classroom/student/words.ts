// The text of the screen for joining a class.

export const joinWords = {
  title: (name: string) => `Class ${name}`,
  nickname: "Your nickname",
  code: "Your code",
  enter: "Join",
  privacy: "Your teacher will see your nickname and your answers. Nothing else is kept.",
  codeNote: "Ask your teacher for a code, and you will be back where you were.",
  hasJoined: "I have joined before",
  isNew: "I am new here",
  find: "Which class are you in?",
  noSuchClass: "There is no class with that code.",
  backTo: (name: string) => `Back to class ${name}`,
  classCode: "Your class's code",
  go: "Go",
  whereIsCode: "It is the last six letters and digits of the address that your teacher shows.",
  closed: "This class takes nobody new just now. Ask your teacher to let you in.",
  full: "Sorry, this class is full. Ask your teacher to make room for you.",
};
