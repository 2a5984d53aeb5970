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
  full: "Sorry, this class is full. Ask your teacher to make room for you.",
};
