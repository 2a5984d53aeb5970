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

/** The same for a value that is kept as JSON. A damaged one counts as missing. */
export function storedJson<Value>(storage: () => Storage, name: string) {
  const text = storedValue(storage, name);
  return {
    get(): Value | null {
      try {
        return JSON.parse(text.get() ?? "null");
      } catch {
        return null;
      }
    },
    set: (value: Value) => text.set(JSON.stringify(value)),
  };
}
