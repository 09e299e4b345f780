import { useEffect, useState } from "preact/hooks";

const wide = matchMedia("(min-width: 60rem)");

/** Whether there is room beside the table for the record and the chat. */
export function useWide(): boolean {
  const [matches, setMatches] = useState(wide.matches);
  useEffect(() => {
    const follow = () => setMatches(wide.matches);
    wide.addEventListener("change", follow);
    return () => wide.removeEventListener("change", follow);
  }, []);
  return matches;
}
