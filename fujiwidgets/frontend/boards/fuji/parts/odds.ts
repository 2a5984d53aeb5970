// The switch that shows or hides the odds, shared by the board and its side panel.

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
