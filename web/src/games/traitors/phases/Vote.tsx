import voice from "game-icon:conversation";
import gavel from "game-icon:gavel";
import dagger from "game-icon:plain-dagger";
import type { Seat } from "../../../net/ids";
import { useRoom } from "../../../table/context";
import { useCue, useNarration } from "../../../table/sound/narrator";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { Toggle } from "../../../ui/Toggle";
import { useAnswer, useDraft } from "../drafts";
import { useTraitors } from "../game";
import { Asking, Ready, Waiting, WaitingFor } from "../parts/docks";
import { Abstentions, VoteLine } from "../parts/lines";
import { RoundTable } from "../parts/RoundTable";
import { text } from "../text";
import { useText } from "../wide.text";

export function Vote() {
  const text = useText();
  const {
    public: table,
    round,
    own,
    seats,
    hasLeft,
    name,
    offered,
    options,
    field,
  } = useTraitors();
  const [target, setTarget] = useDraft<Seat | null>("target", null);
  const [reason, setReason] = useDraft("reason", "");
  const [stab, setStab] = useDraft("stab", false);
  const [speaks, setSpeaks] = useDraft("speaks", false);
  const mayAsk = options("vote", "speaks").length > 0;
  const muted = useRoom().me?.muted;
  const voting = offered("vote");
  const limit = field("vote", "reason");
  // Whoever has drawn any secret card has the switch, so that it tells no more than the table knows.
  const mayBeArmed = table.rounds.some(({ reward }) => reward?.seat === own && !reward.gold);
  const stabs = stab && options("vote", "dagger").includes(true);
  const ballot = { target: target ?? 0, reason, dagger: stabs, ...(mayAsk && { speaks }) };
  const seal = useAnswer("vote", ballot, target !== null);

  const dock = () => {
    if (!voting) {
      const hint = own !== null && own === round.silenced ? text.vote.silenced : undefined;
      return (
        <WaitingFor
          seats={seats.filter((each) => each !== round.silenced && !hasLeft(each))}
          hint={hint}
        />
      );
    }
    if (target === null) return <Asking say={text.vote.say} hint={text.vote.hint} />;
    return (
      <Asking say={text.vote.sure(name(target))}>
        {!muted && (
          <input
            value={reason}
            aria-label={text.vote.reason}
            placeholder={text.vote.reason}
            maxLength={limit?.type === "text" ? limit.longest : undefined}
            dir="auto"
            onInput={(event) => setReason(event.currentTarget.value)}
          />
        )}
        {mayAsk && (
          <Toggle on={speaks} icon={voice} onChange={setSpeaks}>
            {text.vote.speak}
          </Toggle>
        )}
        {mayBeArmed && (
          <Toggle on={stab} icon={dagger} onChange={setStab}>
            {text.vote.dagger}
          </Toggle>
        )}
        <Button look="wax" onClick={seal}>
          {text.vote.seal}
        </Button>
      </Asking>
    );
  };
  return (
    <>
      <div class="stage">
        <RoundTable
          open={options("vote", "target")}
          marked={voting ? [target] : []}
          label={(each) => each === round.silenced && text.vote.murdered}
          onPick={setTarget}
        >
          <Icon path={gavel} class="emblem" />
        </RoundTable>
      </div>
      {dock()}
    </>
  );
}

/** The votes turn one by one, and then the table sees whom they banish. */
export function Turning() {
  const { public: table, round, twoTraitors, name, during, offered, act } = useTraitors();
  const over = table.phase === "banished";
  const next = round.voters[round.votes.length] ?? null;
  const count = (seat: Seat) => round.votes.filter(({ target }) => target === seat).length;
  const last = round.votes.at(-1);
  const said = last
    ? `${text.vote.line(during(last.lineup).bylineOf(last.seat), name(last.target))}.`
    : "";
  // They turn faster than they could be read out.
  const aloud = twoTraitors && !last?.speaks ? "" : said;
  useCue(over ? "gavel" : "turn", over || round.votes.length);
  useNarration(over ? `${aloud} ${text.vote.banished(round.banished.map(name))}.` : aloud);

  const dock = () => {
    if (over) return <Ready say={text.vote.fine(round.banished.length)} label={text.carryOn} />;
    if (twoTraitors && !offered("turn")) {
      return (
        <Waiting say={last?.speaks ? text.vote.speaking(name(last.seat)) : text.vote.quickly} />
      );
    }
    if (twoTraitors) {
      return (
        <Asking say={text.vote.yourSay}>
          <Button look="gold" onClick={() => act("turn")}>
            {text.vote.said}
          </Button>
        </Asking>
      );
    }
    if (!offered("turn")) return <Waiting say={text.vote.turning(name(next ?? 0))} />;
    return (
      <Asking
        say={text.vote.yourTurn}
        hint={round.votes.length ? text.vote.yourTurnHint : undefined}
      >
        <Button look="gold" onClick={() => act("turn")}>
          {text.vote.turn}
        </Button>
      </Asking>
    );
  };
  return (
    <>
      <div class="stage">
        <div class="outcome" aria-live="polite">
          {over && <h2>{text.vote.banished(round.banished.map(name))}</h2>}
          {round.votes.slice(-1).map((vote) => (
            <VoteLine key={vote.seat} vote={vote} />
          ))}
        </div>
        <RoundTable
          votes={round.votes}
          marked={over ? round.banished : []}
          label={(seat) => count(seat) > 0 && text.vote.count(count(seat))}
        />
        <div class="caption">
          {round.votes
            .slice(0, -1)
            .reverse()
            .map((vote) => (
              <VoteLine key={vote.seat} vote={vote} />
            ))}
          {over && <Abstentions votes={round.votes} silenced={round.silenced} />}
        </div>
      </div>
      {dock()}
    </>
  );
}
