// Keeps Python's store and the browser's storage the same, across tabs and widgets.

import { hubUser } from "./address";

// A JupyterHub's users share one origin, and at school they share computers too.
const PREFIX = hubUser() ? `fujiwidgets@${hubUser()}/` : "fujiwidgets/";

// These entries never change and are most of the storage, so rereading them would slow every click.
const NEVER_REWRITTEN = "facts/";

const storedNames = () =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));

/** A short text that changes whenever the learner's entries do. It is empty if there are none. */
export function storageStamp(): string {
  try {
    const names = storedNames().sort();
    const text = names
      .map((name) => (name.startsWith(NEVER_REWRITTEN) ? name : name + localStorage.getItem(PREFIX + name)))
      .join();
    let hash = 0;
    for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
    return text && `${text.length}/${hash}`;
  } catch {
    return "";
  }
}

export class StorageSync {
  private known = new Map<string, string>();
  private working = true;

  /** The entries changed since the last call. A deleted entry is null. */
  changes(): Record<string, string | null> {
    const changes: Record<string, string | null> = {};
    const now = this.working ? this.read() : null;
    if (!now) return changes;
    for (const [key, text] of now) if (this.known.get(key) !== text) changes[key] = text;
    for (const key of this.known.keys()) if (!now.has(key)) changes[key] = null;
    this.known = now;
    return changes;
  }

  /** Returns false the first time the browser refuses to store. After that only Python's copy is kept. */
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

  /** Makes the next `changes` return every entry, in case a message was lost. */
  forget(): void {
    this.known.clear();
  }

  private read(): Map<string, string> | null {
    try {
      const names = storedNames();
      const kept = (name: string) => (name.startsWith(NEVER_REWRITTEN) ? this.known.get(name) : undefined);
      return new Map(names.map((name) => [name, kept(name) ?? localStorage.getItem(PREFIX + name) ?? ""]));
    } catch {
      return null;
    }
  }
}
