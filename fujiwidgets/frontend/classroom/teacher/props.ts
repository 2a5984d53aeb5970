import type { ClassStatus, TeacherView } from "../../wire";
import { teacherWords } from "./words";

/** A student's name, or a stand-in while names are hidden. */
export type NameOf = (student: number) => string;

/** What the component of each tab is given. */
export interface TabProps {
  view: TeacherView;
  nameOf: NameOf;
}

export function namesIn({ students, hidesNames }: ClassStatus): NameOf {
  const names = new Map(students.map(({ id, name }) => [id, hidesNames ? teacherWords.someone : name]));
  return (id) => names.get(id) ?? teacherWords.gone;
}

export const hereIn = ({ students }: ClassStatus) => students.filter(({ here }) => here).length;

/** A list with an entry added, or taken out if it is there. */
export const toggled = <T>(list: T[], entry: T) =>
  list.includes(entry) ? list.filter((it) => it !== entry) : [...list, entry];
