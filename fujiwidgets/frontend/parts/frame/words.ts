// The text of the bar that says who is signed in.

export const signedInWords = {
  notYou: "Not you?",
  really: (name: string) => `Sign ${name} out of this device?`,
  note: (name: string) => `The work of ${name} is kept. To come back, they ask the teacher for a code.`,
  signOut: "Sign out",
  practice: "Practice",
  offer: "Your teacher has sent you some practice",
  offerNote: (topic: string) => `It is a few positions on this rule: ${topic}. Your place here is kept.`,
  begin: "Start",
  later: "Later",
  stay: "Stay signed in",
};
