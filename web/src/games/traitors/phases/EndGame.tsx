import { Crowd } from "../../../table/audience/Crowd";
import { Dock } from "../../../table/Dock";
import { GameOverDock } from "../../../table/GameOverDock";
import { Speaker } from "../../../table/sharing/Speaker";
import { useCue, useNarration } from "../../../table/sound/narrator";
import { Tally } from "../../../table/Tally";
import { Button } from "../../../ui/Button";
import { useOneByOne } from "../../../ui/timing";
import { useTraitors } from "../game";
import { Crests } from "../parts/Crests";
import { Asking, Ready, Waiting, WaitingFor } from "../parts/docks";
import { Gold } from "../parts/Gold";
import { LastWord } from "../parts/LastWord";
import { PlayerBadge } from "../parts/PlayerRow";
import { Spinning, useSpinning } from "../parts/Spins";
import { roleName, text } from "../text";
import { usePledgeWords } from "../wording";

function Podium() {
  const { public: table, ending, name, during } = useTraitors();
  const words = usePledgeWords();
  return (
    <section class="moment">
      <ol class="podium">
        {ending.podium.map((seat, place) => {
          const pledge = ending.pledges.filter((each) => each.seat === seat).at(-1);
          return (
            <li key={seat}>
              {pledge && (
                <span key={pledge} class="pledge">
                  {during(pledge.lineup).player(seat).stand_in && `${text.end.byStandIn} `}“
                  {words(pledge)}”
                </span>
              )}
              <PlayerBadge seat={seat} />
              {place < 2 && table.oathbreakers.includes(seat) && (
                <small>{text.end.oathbreaker}</small>
              )}
              <div>
                <h3>{text.end.places[place]}</h3>
                <Gold amount={table.chests[seat] ?? 0} />
              </div>
            </li>
          );
        })}
      </ol>
      <div class="evidence parchment">
        <h3>{text.end.stake(table.pot)}</h3>
        {text.end.terms(name(ending.podium[2] ?? 0)).map((term) => (
          <p key={term}>{term}</p>
        ))}
      </div>
    </section>
  );
}

export function Parley() {
  const { ending, options, act } = useTraitors();
  const spin = useSpinning(ending.spins);
  const words = options("promise", "word");
  return (
    <>
      <div class="stage">
        {spin ? <Spinning spin={spin} /> : <Podium />}
        {!spin && <Speaker kind="promise" />}
      </div>
      {spin ? (
        <Waiting say={text.reward.tie}>{null}</Waiting>
      ) : (
        <Ready say={words.length ? text.end.finalist : text.end.onlooker}>
          {words.map((word) => (
            <Button key={word} onClick={() => act("promise", { word })}>
              {text.end.promiseButton(word)}
            </Button>
          ))}
        </Ready>
      )}
    </>
  );
}

export function LastWords() {
  const { ending, options, act } = useTraitors();
  const words = options("write", "word");
  return (
    <>
      <div class="stage">
        <Podium />
      </div>
      {words.length ? (
        <Asking say={text.end.write} hint={text.end.writeHint}>
          {words.map((word) => (
            <Button key={word} look="gold" onClick={() => act("write", { word })}>
              {roleName[word]}
            </Button>
          ))}
        </Asking>
      ) : (
        <WaitingFor seats={ending.podium.slice(0, 2)} />
      )}
    </>
  );
}

export function Over() {
  const { ending, own, name } = useTraitors();
  const { words, winners, payout, podium } = ending;
  const shown = useOneByOne(3, 1800);
  const won = own !== null && winners.includes(own);
  const result = text.end.wins(winners.map(name), payout[winners[0] ?? 0] ?? 0);
  useCue("turn", shown < 3 && shown);
  useCue("fanfare", shown === 3);
  useNarration(shown === 3 ? `${result}. ${ending.story}` : text.end.turning);
  return (
    <>
      <div class="stage">
        <section class={shown === 3 ? "moment won" : "moment"}>
          <div class="cards">
            {words.map((word, place) => (
              <LastWord
                key={place}
                seat={podium[place] ?? 0}
                word={place < shown && word}
                wrote={ending.wrote}
              />
            ))}
          </div>
          {shown === 3 && (
            <div class="winners parchment panel stack tight" role="status">
              <Crests seats={winners} />
              <h2>{result}</h2>
              <div class="lead-in">
                {(ending.story ?? "").split("\n").map((line) => (
                  <p key={line}>{line}</p>
                ))}
              </div>
              <Crowd />
              <Tally />
            </div>
          )}
        </section>
      </div>
      {shown < 3 ? (
        <Dock say={text.end.turning} />
      ) : (
        <GameOverDock say={won ? text.end.youWin : text.end.over} />
      )}
    </>
  );
}
