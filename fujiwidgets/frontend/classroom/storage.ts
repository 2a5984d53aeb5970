export interface StoredValue {
  get(): string | null;
  set(key: string): void;
}

/** Where storage is refused, a key still lasts as long as the page. */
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

/** Safari clears a script's storage after a week away, so the server keeps a student's key in a cookie too. */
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
