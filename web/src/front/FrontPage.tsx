import book from "game-icon:open-book";
import { useRef, useState } from "preact/hooks";
import { COVERS, coverOf, FIRST_GAME } from "../games";
import { createRoom, describeRoom, joinRoom, type Refusal } from "../net/api";
import { placeIn } from "../net/places";
import { onArrival } from "../room/arrival";
import { go, tidyCode } from "../route";
import { text } from "../text";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { carryToTheDoor, useEntering } from "./entering";
import { HowToPlay } from "./HowToPlay";
import { Porch } from "./Porch";
import { UnfinishedGames } from "./UnfinishedGames";

export function FrontPage() {
  const { name, nameField, problem, attempt } = useEntering();
  const [typedCode, setTypedCode] = useState("");
  const [game, setGame] = useState(FIRST_GAME);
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
  const wholeCode = () => {
    const code = tidyCode(typedCode);
    if (!/^[A-Z]{4}$/.test(code)) throw new Error(text.front.needCode);
    return code;
  };
  const show = attempt(async () => go(`tv/${(await describeRoom(wholeCode())).code}`));
  const join = attempt(async () => {
    const code = wholeCode();
    await describeRoom(code);
    if (name.trim() && !placeIn(code)) {
      await joinRoom(code, name).catch((refusal: Refusal) => {
        // It may be their own seat that they are after, which the door can offer.
        if (refusal.reason === "name_taken") carryToTheDoor({ name, refusal });
        else if (refusal.reason !== "locked") throw refusal;
      });
    }
    go(`r/${code}`);
  });

  return (
    <Porch>
      <UnfinishedGames />
      <div class="parchment panel stack">
        <form class="stack" onSubmit={create(false)}>
          {nameField}
          <div class="covers">
            {Object.entries(COVERS).map(([id, { title, players, emblem }]) => (
              <button key={id} type="button" aria-pressed={id === game} onClick={() => setGame(id)}>
                <Icon path={emblem} />
                <b>{title}</b>
                <small>{players}</small>
              </button>
            ))}
          </div>
          <div class="row">
            <Button look="wax">{text.front.create}</Button>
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
    </Porch>
  );
}
