import { useEffect, useState } from "preact/hooks";

/** What `load` gives for this key, or why it failed, once it is there. */
export function useLoaded<T>(key: string | undefined, load: (key: string) => Promise<T>) {
  const [loaded, setLoaded] = useState<Record<string, T | Error>>({});
  useEffect(() => {
    if (key === undefined) return;
    const keep = (found: T | Error) => setLoaded((all) => ({ ...all, [key]: found }));
    load(key).then(keep, keep);
  }, [key, load]);
  return key === undefined ? undefined : loaded[key];
}
