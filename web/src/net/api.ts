import { ROOT } from "../route";
import { text } from "../text";
import { keepPlace } from "./places";
import type { Company, Invite, RoomSummary } from "./protocol.gen";

export class Refusal extends Error {
  constructor(
    readonly reason: string,
    message: string,
  ) {
    super(message);
  }
}

export const roomUrl = (code: string, rest = "") =>
  new URL(`api/rooms/${encodeURIComponent(code)}${rest}`, ROOT);

async function call<T>(url: URL, body?: object): Promise<T> {
  let response: Response;
  let answer: T & { reason: string; error: string };
  try {
    response = await fetch(
      url,
      body && {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(body),
      },
    );
    answer = await response.json();
  } catch {
    throw new Refusal("unreachable", text.unreachable);
  }
  if (!response.ok) throw new Refusal(answer.reason, answer.error);
  return answer;
}

export const describeRoom = (code: string) => call<RoomSummary>(roomUrl(code));

export const describeInvite = (code: string) => call<Invite>(roomUrl(code, "/invite"));

export const recapFile = (link: string) => new URL(`api/recaps/${link}`, ROOT);

export const readRecap = (link: string) => call<Company>(recapFile(link));

export async function createRoom(game: string): Promise<string> {
  return (await call<{ code: string }>(new URL("api/rooms", ROOT), { game })).code;
}

async function enter(code: string, place: string, name: string, knownAs = name): Promise<string> {
  const { token } = await call<{ token: string }>(roomUrl(code, place), { name });
  keepPlace({ code, token, name: knownAs });
  return token;
}

export const watchRoom = (code: string, name: string, knownAs?: string) =>
  enter(code, "/watchers", name, knownAs);

/** Takes a seat, or watches if there is none. This browser remembers the place. */
export const joinRoom = (code: string, name: string) =>
  enter(code, "/seats", name).catch((error: Refusal) => {
    if (error.reason !== "no_seat") throw error;
    return watchRoom(code, name);
  });
