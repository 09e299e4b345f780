import type { Change } from "./protocol.gen";

/** Applies a JSON Patch to a copy. What did not change keeps its identity. */
export function patched<T>(value: T, changes: Change[] = []): T {
  return changes.reduce((whole, change) => applied(whole, keys(change.path), change) as T, value);
}

const keys = (path: string) =>
  path
    .split("/")
    .slice(1)
    .map((key) => key.replace(/~1/g, "/").replace(/~0/g, "~"));

function applied(node: unknown, [key, ...rest]: string[], change: Change): unknown {
  if (key === undefined) return change.value;
  if (Array.isArray(node)) {
    if (key === "-") return [...node, change.value];
    return node.map((item, index) => (index === Number(key) ? applied(item, rest, change) : item));
  }
  const copy = { ...(node as Record<string, unknown>) };
  if (change.op === "remove" && rest.length === 0) delete copy[key];
  else copy[key] = applied(copy[key], rest, change);
  return copy;
}
