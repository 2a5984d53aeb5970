import { Chrome, Edge, Firefox, Safari } from "./oldest.json";

const tooOld = (safari: string, chrome: string, edge: string) =>
  `This browser is too old for the course: please use Safari or iOS ${safari}, Chrome ${chrome}, Edge ${edge}, Firefox ${Firefox}, or anything newer.`;

export const tooOldForCourse = () => tooOld(Safari, Chrome, Edge);
/** An exported site runs Pyodide, which asks for more. */
export const tooOldForSite = () => tooOld("16.4", "112", "112");
