// What every component can reach without props: the channel to Python, the games and their rules.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Channel } from "./host/channel";
import type { Games, RulesInForce } from "./wire";

export interface Shell {
  channel: Channel;
  games: Games;
  /** The rules of the game on the screen, if there is one. */
  inForce?: RulesInForce;
  inCourse: boolean;
  /** Whether the learner's progress is theirs to save. In a class it is kept for them. */
  canSave?: boolean;
  paused?: boolean;
  /** Set when the teacher, not the student, decides when this step ends. */
  paced?: "held" | "asked";
  showRules(game: string, rule?: string): void;
}

export const ShellContext = createContext<Shell>(null as never);

export const useShell = () => useContext(ShellContext);
