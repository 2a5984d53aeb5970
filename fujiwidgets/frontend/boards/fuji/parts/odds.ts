// Whether the odds are wanted. The board and its aside both follow one switch.

import { useEffect, useState } from "preact/hooks";

let wanted = true;
const followers = new Set<(on: boolean) => void>();

export function useOddsSwitch(): [wanted: boolean, toggle: () => void] {
  const [, follow] = useState(wanted);
  useEffect(() => {
    followers.add(follow);
    return () => void followers.delete(follow);
  }, []);
  const toggle = () => {
    wanted = !wanted;
    for (const follower of followers) follower(wanted);
  };
  return [wanted, toggle];
}
