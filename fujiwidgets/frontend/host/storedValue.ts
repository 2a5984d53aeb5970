// A value that the page keeps for itself, apart from the learner's entries, which Python keeps.

export interface StoredValue {
  get(): string | null;
  set(key: string): void;
}

/** One value in browser storage. If storage is refused, it is kept in memory until the page closes. */
export function storedValue(storage: () => Storage, name: string): StoredValue {
  let kept: string | null = null;
  return {
    get() {
      try {
        return storage().getItem(name) ?? kept;
      } catch {
        return kept;
      }
    },
    set(key) {
      kept = key;
      try {
        storage().setItem(name, key);
      } catch {}
    },
  };
}
