/** The service worker. It keeps every file on the device, and holds an update back during a game. */

import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { IN_A_ROOM } from "../locks";
import { savedGames } from "../storage";

declare const self: ServiceWorkerGlobalScope;

// A game left longer than this is taken to be given up. It still opens after the update.
const GIVEN_UP_AFTER_MS = 7 * 24 * 3600 * 1000;

const files = new PrecacheController();
files.addToCacheList(self.__WB_MANIFEST);
registerRoute(new PrecacheRoute(files, { ignoreURLParametersMatching: [/.*/] }));

/**
 * An update that merely waited would take over once the app was closed, even in mid-game.
 * One that fails to install is tried again at each visit to the front page.
 */
async function refuseDuringAGame() {
  if (!self.registration.active) return;
  const { held = [] } = await navigator.locks.query();
  // Storage that this version cannot read must not keep out a version that can.
  const games = await savedGames().catch(() => []);
  const isPlaying =
    held.some(({ name }) => name === IN_A_ROOM) ||
    games.some(({ label, at }) => label.stage === "playing" && Date.now() - at < GIVEN_UP_AFTER_MS);
  if (isPlaying) throw new Error("The update waits for the game to end.");
}

async function install(event: ExtendableEvent) {
  await refuseDuringAGame();
  await files.install(event);
  await refuseDuringAGame();
  await self.skipWaiting();
}

self.addEventListener("install", (event) => event.waitUntil(install(event)));
self.addEventListener("activate", (event) =>
  event.waitUntil(files.activate(event).then(() => self.clients.claim())),
);
