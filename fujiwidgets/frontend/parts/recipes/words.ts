// The text around the menus from which a recipe is built.

export const recipeWords = {
  greyedOut: (labels: string[], reason: string) => `${labels.join(", ")}: ${reason}`,
  notWith: (others: string[]) => `Not with ${others.join(" and ")}.`,
  heading: "Rules of your own",
  begin: "Make up a rule",
  add: "Add this rule",
  cancel: "Cancel",
  name: "Its name, if you like",
  remove: (rule: string) => `Remove: ${rule}`,
  full: (most: number) => `A game can have up to ${most} of these.`,
};
