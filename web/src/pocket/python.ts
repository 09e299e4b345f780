/** The page's end of the worker that runs Python. */

import { proxy, wrap } from "comlink";
import { Refusal } from "../net/api";
import { signal } from "../ui/signal";
import { type Answer, type Calls, NOT_FETCHED } from "./calls";
import { savedGames } from "./storage";
import { text } from "./text";

/** How much of Python has arrived, from 0 to 1, until it is ready or cannot start. */
export const loading = signal<number | "ready" | Error>(0);

// It comes by a channel of its own, and so can come after the end.
const showProgress = (fraction: number) =>
  typeof loading.get() === "number" && loading.set(fraction);

let started: Promise<{ calls: Calls }> | undefined;

/** Python, which begins to load when it is first asked for. */
export function python() {
  started ??= start();
  started.then(() => loading.set("ready"), loading.set);
  return started;
}

async function start() {
  if (!isSecureContext) throw new Error(text.cannot.insecure);
  if (!globalThis.WebAssembly || !navigator.locks) throw new Error(text.cannot.old);
  await savedGames().catch(({ name }) => {
    throw new Error(text.cannot.storage[name] ?? text.cannot.forbidden);
  });
  const worker = new Worker(new URL("./workers/python.ts", import.meta.url), { type: "module" });
  const calls = wrap<Calls>(worker);
  await new Promise((resolve, reject) => {
    // With no message, it is the worker's own file that has not come.
    worker.onerror = ({ message }) => reject(new Error(message ?? NOT_FETCHED));
    calls.start(proxy(showProgress)).then(resolve, reject);
  }).catch((error: Error) => {
    worker.terminate();
    console.warn(error);
    throw new Error(error.message === NOT_FETCHED ? text.cannot.fetch : text.cannot.old);
  });
  return { calls };
}

/** The value that Python answers with. Its refusal is thrown. */
export async function ask<T>(call: (calls: Calls) => Promise<string>): Promise<T> {
  const answer: Answer<T> = JSON.parse(await call((await python()).calls));
  if ("value" in answer) return answer.value;
  throw new Refusal(answer.reason, answer.error);
}
