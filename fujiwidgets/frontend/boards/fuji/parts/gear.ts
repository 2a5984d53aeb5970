import { useShell } from "../../../context";

/** The title and text of a skill, a card or an injury, from the rules page. */
export function useGear(): (name: string) => { title: string; text: string } {
  const rules = useShell().games.fuji?.rules;
  return (name) => rules?.find(({ id }) => id === `fuji.${name}`) ?? { title: name, text: "" };
}
