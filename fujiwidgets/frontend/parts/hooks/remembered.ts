import { useState } from "preact/hooks";

const remembered = new Map<string, unknown>();

/** Like `useState`, but the value is still there when the screen has been left and opened again. */
export function useRemembered<T>(key: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState((remembered.get(key) as T | undefined) ?? initial);
  const remember = (next: T) => {
    remembered.set(key, next);
    setValue(next);
  };
  return [value, remember];
}
