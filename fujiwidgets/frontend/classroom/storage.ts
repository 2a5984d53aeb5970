// Values that a class's page keeps in the browser, such as its sign-in key.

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

/** Safari clears a script's storage after a week away, so a student's key is also kept in a cookie. */
export function withCookie(stored: StoredValue): StoredValue {
  const send = (key: string) => void fetch("student/key", { method: "POST", body: key }).catch(() => {});
  const known = stored.get();
  if (known) send(known);
  return {
    get: stored.get,
    set(key) {
      stored.set(key);
      send(key);
    },
  };
}
