/** A link to one room that reconnects by itself. A command is resent until it is answered. */

import { recall, remember } from "../ui/stored";
import { patched } from "./patch";
import type {
  Claiming,
  ClientMessage,
  Draft,
  Goodbye,
  Hello,
  Passed,
  Refused,
  ServerMessage,
  Welcome,
} from "./protocol.gen";
import type { Connection, Transport } from "./transport";

type WithoutId<M> = M extends { id: string } ? Omit<M, "id"> : never;
export type Command = WithoutId<Exclude<ClientMessage, Draft | Passed>>;

export type RoomView = Pick<
  Welcome,
  "games" | "table" | "you" | "sharers" | "chat" | "return_code"
>;

interface LinkState {
  view: RoomView | null;
  connected: boolean;
  /** Whether a move of ours is still on its way. */
  busy: boolean;
  /** Lines of chat that the server has yet to take. */
  unsent: string[];
  /** How many connections in a row have failed. */
  failures: number;
  refused: Refused | null;
  goodbye: Goodbye | null;
  /** In place of a view, while the table decides whether to give this phone a seat. */
  claim: Claiming | null;
}

export const UNLINKED: LinkState = {
  view: null,
  connected: false,
  busy: false,
  unsent: [],
  failures: 0,
  refused: null,
  goodbye: null,
  claim: null,
};

const PING_EVERY_MS = 15_000;
const ANSWER_WITHIN_MS = 6_000;
const LONGEST_RETRY_MS = 3_000;
const PASS = "screenPass";
const BUILD = document.querySelector<HTMLMetaElement>("meta[name=build]")?.content;

// crypto.randomUUID is withheld on plain HTTP.
export const newId = () =>
  crypto.getRandomValues(new Uint32Array(2)).reduce((id, n) => id + n.toString(36), "");

export class Link {
  private state = UNLINKED;
  private connection: Connection | null = null;
  private pending = new Map<string, { command: Command; settle: (done: boolean) => void }>();
  private clockOffset = 0;
  private retry = 0;
  private watchdog = 0;
  private pinger = setInterval(() => this.probe(), PING_EVERY_MS);

  constructor(
    private transport: Transport,
    private code: string,
    private hello: Pick<Hello, "token" | "voice">,
    private onChange: (state: LinkState) => void,
  ) {
    document.addEventListener("visibilitychange", this.probe);
    addEventListener("online", this.probe);
    this.open();
  }

  /** Resolves to whether the server took the command. */
  send = (command: Command): Promise<boolean> =>
    new Promise((settle) => {
      const id = newId();
      this.pending.set(id, { command, settle });
      this.transmit({ ...command, id });
      this.update({ refused: null });
    });

  /** For what the server does not save. It is not resent, and nobody waits for its answer. */
  tell = (message: WithoutId<Draft | Passed>) => this.transmit({ ...message, id: newId() });

  /** The server's clock, in seconds. This device's own may be minutes off. */
  now = () => performance.now() / 1000 + this.clockOffset;

  close() {
    document.removeEventListener("visibilitychange", this.probe);
    removeEventListener("online", this.probe);
    clearInterval(this.pinger);
    this.hangUp();
  }

  private open() {
    this.hangUp();
    const screen_pass = recall<Record<string, string>>(PASS, {})[this.code];
    this.connection = this.transport({
      onOpen: () => this.connection?.send({ type: "hello", ...this.hello, screen_pass }),
      onMessage: (message) => this.receive(message),
      onLost: this.lose,
    });
    this.expectAnswer();
  }

  private hangUp() {
    clearTimeout(this.retry);
    this.heard();
    this.connection?.close();
    this.connection = null;
  }

  private lose = () => {
    this.hangUp();
    const { failures } = this.state;
    const wait = Math.min(250 * 2 ** failures, LONGEST_RETRY_MS);
    this.retry = setTimeout(() => this.open(), wait * (0.5 + Math.random() / 2));
    this.update({ connected: false, failures: failures + 1 });
  };

  /** A phone that slept may hold a connection that only looks open. */
  private probe = () => {
    if (document.hidden) return;
    if (this.connection) this.transmit({ type: "ping" });
    else this.open();
  };

  private transmit(message: ClientMessage) {
    if (!this.state.connected) return;
    this.connection?.send(message);
    this.expectAnswer();
  }

  private expectAnswer() {
    this.watchdog ||= setTimeout(this.lose, ANSWER_WITHIN_MS);
  }

  private heard() {
    clearTimeout(this.watchdog);
    this.watchdog = 0;
  }

  private receive(message: ServerMessage) {
    this.heard();
    const { view } = this.state;
    if ("now" in message) this.clockOffset = message.now - performance.now() / 1000;
    if (message.type === "welcome") this.welcome(message);
    else if (message.type === "update" && view) {
      const table = patched(view.table, message.table);
      const you = patched(view.you, message.you);
      const sharers = patched(view.sharers, message.sharers);
      const chat = message.chat ? [...view.chat, ...message.chat] : view.chat;
      this.update({ view: { ...view, table, you, sharers, chat } });
    } else if (message.type === "done" || message.type === "refused") {
      const asked = this.pending.get(message.id ?? "");
      // What becomes of something that was only told is no news to the player.
      if (!asked && message.id) return;
      asked?.settle(message.type === "done");
      this.pending.delete(message.id ?? "");
      this.update(message.type === "refused" ? { refused: message } : {});
    } else if (message.type === "claiming") {
      this.update({ claim: message, connected: true, failures: 0 });
    } else if (message.type === "goodbye") {
      this.close();
      this.update({ connected: false, goodbye: message });
    }
  }

  private welcome(welcome: Welcome) {
    if (welcome.build !== BUILD) {
      location.reload();
      return;
    }
    // Withdrawing a claim too late must not give up the seat that it has just won.
    if (this.state.claim) this.pending.clear();
    remember(PASS, { [this.code]: welcome.screen_pass });
    this.update({ view: welcome, claim: null, connected: true, failures: 0 });
    for (const [id, { command }] of this.pending) this.transmit({ ...command, id });
  }

  private update(changes: Partial<LinkState>) {
    const commands = [...this.pending.values()].map(({ command }) => command);
    const unsent = commands.flatMap((command) => (command.type === "chat" ? command.text : []));
    this.state = { ...this.state, ...changes, unsent, busy: commands.length > unsent.length };
    this.onChange(this.state);
  }
}
