import { useEffect, useState } from "preact/hooks";
import { knownClubs } from "../../net/clubs";
import { forgetPlace, placeIn } from "../../net/places";
import type { Goodbye } from "../../net/protocol.gen";
import { Connected } from "../room/Connected";
import { replaceWith } from "../route";
import { JoinForm } from "./JoinForm";
import { RoomPage } from "./RoomPage";
import { SeatArrival } from "./SeatArrival";

const PLACE_IS_GONE = ["removed", "bad_token"];

/** Straight in for a browser that has a place here; otherwise it asks who this is. */
export function PlayerPage({ code, ticket }: { code: string; ticket?: string }) {
  const [token, setToken] = useState(placeIn(code)?.token);
  const [goodbye, setGoodbye] = useState<Goodbye>();
  // A club's regular needs no name, and comes in by its page. That sends them back if it cannot help.
  const club =
    !token &&
    !ticket &&
    !history.state?.asAnyone &&
    !goodbye?.farewell &&
    knownClubs().find((each) => each.code === code);
  useEffect(() => void (club && replaceWith(`club/${club.link}`)), [club]);
  if (ticket) return <SeatArrival code={code} ticket={ticket} onMoved={setToken} />;
  if (club) return null;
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
