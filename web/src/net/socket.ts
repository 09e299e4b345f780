import { roomUrl } from "./api";
import type { Transport } from "./transport";

/** The transport to a room on the server. */
export const socketTo =
  (code: string): Transport =>
  ({ onOpen, onMessage, onLost }) => {
    const socket = new WebSocket(roomUrl(code, "/socket").href.replace(/^http/, "ws"));
    socket.onopen = onOpen;
    socket.onmessage = (event) => onMessage(JSON.parse(event.data));
    socket.onclose = onLost;
    return {
      send: (message) => socket.send(JSON.stringify(message)),
      close() {
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close();
      },
    };
  };
