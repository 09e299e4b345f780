import book from "game-icon:open-book";
import { useRef, useState } from "preact/hooks";
import { createRoom, describeRoom, joinRoom, type Refusal, readCode } from "../../net/api";
import { placeIn } from "../../net/places";
import { coverOf, gameIds } from "../../table/catalog";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { carryToJoinForm, useJoining } from "../outside/joining";
import { PageFrame } from "../outside/PageFrame";
import { onArrival } from "../room/arrival";
import { go, goToRoom } from "../route";
import { text } from "../text";
import { HowToPlay } from "./HowToPlay";
import { UnfinishedGames } from "./UnfinishedGames";

export function FrontPage() {
  const { name, nameField, problem, attempt } = useJoining();
  const [typedCode, setTypedCode] = useState("");
  const [game, setGame] = useState(gameIds()[0] as string);
  const [reading, setReading] = useState(false);
  // Kept, so that a refused name does not leave a room behind each time.
  const made = useRef<Record<string, string>>({});

  const create = (quickly: boolean) =>
    attempt(async () => {
      if (!name.trim()) throw new Error(text.front.needName);
      const code = made.current[game] ?? (await createRoom(game));
      made.current[game] = code;
      await joinRoom(code, name);
      if (quickly)
        onArrival(code, [{ type: "add_bots", players: coverOf(game).bestSize }, { type: "start" }]);
      go(`r/${code}`);
    });
  const typedRoom = async () => describeRoom(await readCode(typedCode));
  const show = attempt(async () => go(`tv/${(await typedRoom()).code}`));
  const join = attempt(async () => {
    const { code, hide_code } = await typedRoom();
    if (name.trim() && !placeIn(code)) {
      await joinRoom(code, name).catch((refusal: Refusal) => {
        // It may be their own seat that they are after, which the join form can offer.
        if (refusal.reason === "name_taken") carryToJoinForm({ name, refusal });
        else if (refusal.reason !== "locked") throw refusal;
      });
    }
    goToRoom(code, hide_code);
  });

  return (
    <PageFrame>
      <UnfinishedGames />
      <div class="parchment panel stack">
        {/* Enter in the name joins the room whose code has been typed, if one has. */}
        <form class="stack" onSubmit={typedCode.trim() ? join : create(false)}>
          {nameField}
          <div class="covers">
            {gameIds().map((id) => (
              <button key={id} type="button" aria-pressed={id === game} onClick={() => setGame(id)}>
                <Icon path={coverOf(id).emblem} />
                <b>{coverOf(id).title}</b>
                <small>{coverOf(id).players}</small>
              </button>
            ))}
          </div>
          <div class="row">
            <Button look="wax" onClick={create(false)}>
              {text.front.create}
            </Button>
            <Button look="gold" onClick={create(true)}>
              {text.front.playNow}
            </Button>
          </div>
        </form>
        {problem}
        <p class="divider">{text.front.or}</p>
        <form class="join" onSubmit={join}>
          <label class="field">
            {text.front.code}
            <input
              class="code"
              value={typedCode}
              autocomplete="off"
              autocorrect="off"
              autocapitalize="characters"
              spellcheck={false}
              onInput={(event) => setTypedCode(event.currentTarget.value)}
            />
          </label>
          <Button look="wax">{text.front.join}</Button>
          <Button onClick={show}>{text.screen.show}</Button>
        </form>
      </div>
      <Button icon={book} onClick={() => setReading(true)}>
        {text.front.howToPlay(coverOf(game).title)}
      </Button>
      {reading && <HowToPlay game={game} onClose={() => setReading(false)} />}
    </PageFrame>
  );
}
