// Keeps Python's store and the browser's storage the same, across tabs and widgets.

import { hubUser } from "./address";

// A JupyterHub's users share one origin, and at school they share computers too.
const PREFIX = hubUser() ? `fujiwidgets@${hubUser()}/` : "fujiwidgets/";

// A learner's record is nearly all that is stored, and reading it again would slow every click as it grows.
const NEVER_REWRITTEN = "facts/";

export class StorageSync {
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
      const names = keys.map((key) => key.slice(PREFIX.length));
      const kept = (name: string) => (name.startsWith(NEVER_REWRITTEN) ? this.known.get(name) : undefined);
      return new Map(names.map((name) => [name, kept(name) ?? localStorage.getItem(PREFIX + name) ?? ""]));
    } catch {
      return null;
    }
  }
}
