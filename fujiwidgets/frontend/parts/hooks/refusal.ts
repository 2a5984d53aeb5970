import { useState } from "preact/hooks";

/** Returns a refusal until the player picks something else, which would otherwise look refused too. */
export function useRefusal<T>(refusal: T | null | undefined): [T | undefined, () => void] {
  const [left, leave] = useState<T | null>();
  return [refusal && refusal !== left ? refusal : undefined, () => leave(refusal)];
}
