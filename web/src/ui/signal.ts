import { useEffect, useState } from "preact/hooks";

/** A value that one part of the page sets and a distant part shows. */
export function signal<T>(initial: T) {
  const listeners = new Set<(value: T) => void>();
  let current = initial;
  return {
    get: () => current,
    set(value: T) {
      current = value;
      for (const tell of listeners) tell(value);
    },
    use(): T {
      const [value, setValue] = useState(current);
      useEffect(() => {
        listeners.add(setValue);
        setValue(current);
        return () => void listeners.delete(setValue);
      }, []);
      return value;
    },
  };
}
