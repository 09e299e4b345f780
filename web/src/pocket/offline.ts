/** The page's side of the service worker. */

import { signal } from "../ui/signal";

/** Whether every file is on the device. It is `undefined` until that is settled. */
export const worksOffline = signal<boolean | undefined>(undefined);

let watching = false;

/** Installs the app's files or looks for newer ones, and reloads when an update takes over. */
export async function keepOnDevice() {
  const workers = navigator.serviceWorker;
  if (!workers) return worksOffline.set(false);
  if (!watching) {
    watching = true;
    let hadOne = Boolean(workers.controller);
    workers.addEventListener("controllerchange", () => {
      if (hadOne) location.reload();
      hadOne = true;
    });
    workers.ready.then(() => worksOffline.set(true));
  }
  const noteFailure = () => worksOffline.set(worksOffline.get() ?? false);
  try {
    const kept = await workers.register("offline.js");
    const { installing } = kept;
    if (!installing) return void (await kept.update());
    installing.onstatechange = () => installing.state === "redundant" && noteFailure();
  } catch {
    noteFailure();
  }
}
