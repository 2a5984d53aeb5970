import type { TeacherView } from "../../wire";

/** What the component of each tab is given. */
export interface TabProps {
  view: TeacherView;
  /** A student's name, or a stand-in while names are hidden. */
  nameOf(student: number): string;
}
