/** The games on this device, in IndexedDB. `turncoat/pocket/store.py` is the other side. */

import { type DBSchema, type IDBPTransaction, openDB } from "idb";

export interface Label {
  game: string;
  people: string[];
  stage: "lobby" | "playing" | "over";
  club?: { name: string; link: string };
}

export interface SavedGame {
  code: string;
  label: Label;
  /** When it was last played, in milliseconds. */
  at: number;
  /** How many log entries follow its snapshot. */
  entries: number;
  /** The one tab that may add to it. */
  writer?: string;
}

interface Snapshot {
  code: string;
  position: number;
  snapshot: string;
}

type StoredRoom = Snapshot & { entries: string[]; label: Label };
type StoredRecap = { link: string; code: string; body: string };
type Games = { rooms: StoredRoom[]; recaps: StoredRecap[] };
type Change = {
  code: string;
  entry?: string;
  room?: StoredRoom;
  recaps?: StoredRecap[];
  erase?: boolean;
};

interface Tables extends DBSchema {
  games: { key: string; value: SavedGame };
  snapshots: { key: string; value: Snapshot };
  entries: { key: [code: string, number: number]; value: string };
  recaps: { key: string; value: StoredRecap; indexes: { code: string } };
}

const VERSION = 1;
const TABLES = ["games", "snapshots", "entries", "recaps"] as const;
type Writing = IDBPTransaction<Tables, typeof TABLES, "readwrite">;

/** Each use opens it afresh, since iOS cuts the connections of an app that it has put to sleep. */
async function transaction<T>(work: (tables: Writing) => Promise<T>): Promise<T> {
  const database = await openDB<Tables>("turncoat", VERSION, {
    upgrade(fresh) {
      fresh.createObjectStore("games", { keyPath: "code" });
      fresh.createObjectStore("snapshots", { keyPath: "code" });
      fresh.createObjectStore("entries");
      fresh.createObjectStore("recaps", { keyPath: "link" }).createIndex("code", "code");
    },
  });
  const tables = database.transaction(TABLES, "readwrite", { durability: "strict" });
  database.close();
  const working = work(tables).catch((error) => {
    // A failed request has undone the rest already. Any other error has not.
    if (!tables.error) tables.abort();
    throw error;
  });
  return (await Promise.all([working, tables.done]))[0];
}

const logOf = (code: string) => IDBKeyRange.bound([code, 0], [code, Infinity]);

async function roomIn(tables: Writing, { code, label }: SavedGame): Promise<StoredRoom> {
  const snapshot = (await tables.objectStore("snapshots").get(code)) as Snapshot;
  return { ...snapshot, label, entries: await tables.objectStore("entries").getAll(logOf(code)) };
}

async function putRoom(tables: Writing, room: StoredRoom, writer?: string) {
  const { code, position, snapshot, label } = room;
  await tables.objectStore("entries").delete(logOf(code));
  await tables.objectStore("snapshots").put({ code, position, snapshot });
  await tables.objectStore("games").put({ code, label, at: Date.now(), entries: 0, writer });
}

/** The latest first. */
export async function savedGames(): Promise<SavedGame[]> {
  const games = await transaction((tables) => tables.objectStore("games").getAll());
  return games.sort((one, other) => other.at - one.at);
}

export const savedRecap = (link: string) =>
  transaction((tables) => tables.objectStore("recaps").get(link));

async function remove(tables: Writing, code: string) {
  const recaps = tables.objectStore("recaps");
  for (const link of await recaps.index("code").getAllKeys(code)) await recaps.delete(link);
  await tables.objectStore("entries").delete(logOf(code));
  await tables.objectStore("snapshots").delete(code);
  await tables.objectStore("games").delete(code);
}

export const deleteGame = (code: string) => transaction((tables) => remove(tables, code));

const failed = () => "failed";

/** Python's `Storage`, for the tab that goes by the name `writer`. */
export const storageFor = (writer: string) => ({
  take: (code: string) =>
    transaction(async (tables) => {
      const game = await tables.objectStore("games").get(code);
      if (game) await tables.objectStore("games").put({ ...game, writer });
      return JSON.stringify(game ? await roomIn(tables, game) : null);
    }),

  write: (change: string) =>
    transaction(async (tables) => {
      const { code, entry, room, recaps = [], erase }: Change = JSON.parse(change);
      const game = await tables.objectStore("games").get(code);
      if (game?.writer !== writer) return "taken";
      for (const recap of recaps) await tables.objectStore("recaps").put(recap);
      if (entry) await tables.objectStore("entries").put(entry, [code, game.entries++]);
      if (erase) await remove(tables, code);
      else if (room) await putRoom(tables, room, writer);
      else await tables.objectStore("games").put({ ...game, at: Date.now() });
      return "saved";
    }).catch(failed),

  add: (games: string) =>
    transaction(async (tables) => {
      const { rooms, recaps }: Games = JSON.parse(games);
      for (const room of rooms) {
        if (!(await tables.objectStore("games").count(room.code))) await putRoom(tables, room);
      }
      const kept = tables.objectStore("recaps");
      for (const recap of recaps) if (!(await kept.count(recap.link))) await kept.put(recap);
      return "saved";
    }).catch(failed),

  recap: async (link: string) => (await savedRecap(link))?.body ?? "",

  read: () =>
    transaction(async (tables) => {
      const games = await tables.objectStore("games").getAll();
      const rooms = await Promise.all(games.map((game) => roomIn(tables, game)));
      return JSON.stringify({ rooms, recaps: await tables.objectStore("recaps").getAll() });
    }),
});
