import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Link, RoomView } from "../net/link";
import type { GameInfo, MemberView, Refused } from "../net/protocol.gen";
import { isolated } from "../ui/names";
import type { GameModule } from "./catalog";

/** Everything that a screen inside a room may draw or do. */
export interface Room extends RoomView {
  info: GameInfo;
  game: GameModule;
  me: MemberView | undefined;
  isHost: boolean;
  hostName: string;
  aloneWithBots: boolean;
  busy: boolean;
  connected: boolean;
  unsent: string[];
  failures: number;
  refused: Refused | null;
  /** Whether this device makes the room's sounds. */
  speaks: boolean;
  now: () => number;
  send: Link["send"];
  sendDraft: Link["sendDraft"];
}

type Given = Omit<Room, keyof RoomView | "info" | "me" | "isHost" | "hostName" | "aloneWithBots">;

export function describe(view: RoomView, rest: Given): Room {
  const { table, you, games } = view;
  const members = [...table.seats, ...table.watchers];
  const people = table.seats.filter((member) => !member.bot);
  return {
    ...view,
    ...rest,
    info: games.find(({ id }) => id === table.game) as GameInfo,
    me: members.find(({ id }) => id === you?.id),
    isHost: you !== null && you.id === table.host,
    hostName: isolated(members.find(({ id }) => id === table.host)?.name ?? ""),
    aloneWithBots: people.length === 1 && people[0]?.id === you?.id,
  };
}

export const RoomContext = createContext<Room | null>(null);

export const useRoom = () => useContext(RoomContext) as Room;
