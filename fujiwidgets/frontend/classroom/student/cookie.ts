// Keeps a student's sign-in key.

import type { StoredValue } from "../../host/storedValue";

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
