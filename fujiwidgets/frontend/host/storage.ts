// Keeps Python's store and the browser's storage the same, across tabs and widgets.

import { hubUser } from "./address";

// A JupyterHub's users share one origin, and at school they share computers too.
const PREFIX = hubUser() ? `fujiwidgets@${hubUser()}/` : "fujiwidgets/";

export class Mirror {
  private known = new Map<string, string>();
  private working = true;

  /** What Python has not been told yet. null stands for an entry that is gone. */
  changes(): Record<string, string | null> {
    const changes: Record<string, string | null> = {};
    const now = this.working ? this.read() : null;
    if (!now) return changes;
    for (const [key, text] of now) if (this.known.get(key) !== text) changes[key] = text;
    for (const key of this.known.keys()) if (!now.has(key)) changes[key] = null;
    this.known = now;
    return changes;
  }

  /** False the first time that the browser refuses. Python's copy then stands alone. */
  write(entries: Record<string, string | null>): boolean {
    if (!this.working) return true;
    try {
      for (const [key, text] of Object.entries(entries)) {
        if (text === null) {
          localStorage.removeItem(PREFIX + key);
          this.known.delete(key);
        } else {
          localStorage.setItem(PREFIX + key, text);
          this.known.set(key, text);
        }
      }
    } catch {
      this.working = false;
    }
    return this.working;
  }

  /** Tell Python everything again, after a message that may have been lost. */
  forget(): void {
    this.known.clear();
  }

  private read(): Map<string, string> | null {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
      return new Map(keys.map((key) => [key.slice(PREFIX.length), localStorage.getItem(key) ?? ""]));
    } catch {
      return null;
    }
  }
}
