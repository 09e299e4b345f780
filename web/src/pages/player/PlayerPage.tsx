import { useState } from "preact/hooks";
import { forgetPlace, placeIn } from "../../net/places";
import type { Goodbye } from "../../net/protocol.gen";
import { Connected } from "../room/Connected";
import { JoinForm } from "./JoinForm";
import { RoomPage } from "./RoomPage";
import { SeatArrival } from "./SeatArrival";

const PLACE_IS_GONE = ["removed", "bad_token"];

/** Straight in for a browser that has a place here; otherwise it asks who this is. */
export function PlayerPage({ code, ticket }: { code: string; ticket?: string }) {
  const [token, setToken] = useState(placeIn(code)?.token);
  const [goodbye, setGoodbye] = useState<Goodbye>();
  if (ticket) return <SeatArrival code={code} ticket={ticket} onMoved={setToken} />;
  if (!token) return <JoinForm code={code} goodbye={goodbye} onJoined={setToken} />;

  const onGoodbye = (told: Goodbye) => {
    // Someone who was removed keeps their token, which works again once they are let back.
    if (!PLACE_IS_GONE.includes(told.reason) || told.farewell?.cause === "removed") return;
    forgetPlace(token);
    setGoodbye(told);
    setToken(undefined);
  };
  return (
    <Connected key={token} code={code} token={token} onGoodbye={onGoodbye}>
      <RoomPage />
    </Connected>
  );
}
