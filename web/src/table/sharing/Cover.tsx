import { useEffect } from "preact/hooks";
import type { MemberView } from "../../net/protocol.gen";
import { Button } from "../../ui/Button";
import { Crest, fieldOf } from "../../ui/Crest";
import { familiar, isolated } from "../../ui/names";
import { closeSheets } from "../../ui/Sheet";
import { RoomContext, useRoom } from "../context";
import { Dock } from "../Dock";
import { text } from "../text";
import type { Passing, Sharer } from "./passing";

const words = text.sharing;

/** What a shared device shows as it changes hands. It is the same whatever the taker's role. */
export function Cover({ passing, next }: { passing: Passing; next: Sharer }) {
  const room = useRoom();
  const { table, game } = room;
  const { turns, looking, skip, setAside } = passing;
  const member = table.seats[next.seat] as MemberView;
  const name = isolated(familiar(member.name, table.seats));
  const seconds = !looking && turns?.seconds && Math.ceil(passing.left(next.id));
  useEffect(closeSheets, []);
  return (
    <main class="cover" data-step={table.match?.step?.id}>
      <div class="stage" style={{ "--field": fieldOf(member) }}>
        <p class="occasion">
          {looking ? words.toLook : game.Occasion && <game.Occasion seat={next.seat} />}
        </p>
        <Crest key={next.id} of={member} />
        <h2>
          <small>{words.passTo}</small> <bdi>{member.name}</bdi>
        </h2>
      </div>
      <RoomContext.Provider value={{ ...room, sharing: undefined }}>
        <Dock
          urgent
          say={words.only(name)}
          hint={seconds ? words[turns.blindfold ? "lasts" : "atMost"](seconds) : undefined}
        >
          {setAside && <Button onClick={setAside}>{words.notYet}</Button>}
          {skip && <Button onClick={skip}>{words.later}</Button>}
          <Button look="gold" onClick={() => passing.take(next)}>
            {words.take(name)}
          </Button>
        </Dock>
      </RoomContext.Provider>
    </main>
  );
}
