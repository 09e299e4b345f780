import type { ClientMessage, ServerMessage } from "./protocol.gen";

export interface Listener {
  onOpen: () => void;
  onMessage: (message: ServerMessage) => void;
  onLost: () => void;
}

export interface Connection {
  send: (message: ClientMessage) => void;
  /** Its listener hears nothing more, not even `onLost`. */
  close: () => void;
}

/** Opens a new connection to one room. A link calls it again whenever the last one is lost. */
export type Transport = (listener: Listener) => Connection;
