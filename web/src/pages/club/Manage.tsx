import { useContext, useState } from "preact/hooks";
import { ClubsContext, forgetClub } from "../../net/clubs";
import { POCKET } from "../../net/edition";
import { urlOf } from "../../net/urls";
import { Button, ConfirmButton } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { download } from "../../ui/files";
import { isolated } from "../../ui/names";
import { replaceWith } from "../route";
import { useClub } from "./context";
import { Regulars, toggled } from "./Regulars";
import { text } from "./text";

const words = text.manage;

/** What is seldom needed, folded away. */
export function Manage() {
  const { link, page, mine, isHost } = useClub();
  if (!mine.length) return null;
  return (
    <section class="parchment panel stack">
      {!POCKET && <CopyField value={urlOf(`club/${link}`)} label={words.link} />}
      {!POCKET && <p class="hint">{words.linkHint}</p>}
      <details>
        <summary>{words.title}</summary>
        <div class="stack">
          {isHost && page.regulars.length > 1 && <Merging key={page.regulars.length} />}
          <Removing key={`removing ${page.regulars.length}`} />
          {isHost && <HostsOwn />}
        </div>
      </details>
    </section>
  );
}

function Merging() {
  const { page, regular, act } = useClub();
  const [picked, pick] = useState<number[]>([]);
  const [into, other] = picked;
  return (
    <>
      <h3>{words.merge}</h3>
      <p class="hint">{words.mergeHint}</p>
      <Regulars
        regulars={page.regulars}
        picked={picked}
        onPick={(id) => pick(toggled(picked, id).slice(-2))}
      />
      {into !== undefined && other !== undefined && (
        <Button look="wax" onClick={() => act({ type: "merge", regular: other, into })}>
          {words.mergeSure(isolated(regular(into).name), isolated(regular(other).name))}
        </Button>
      )}
    </>
  );
}

function Removing() {
  const { page, mine, isHost, regular, act } = useClub();
  const [picked, pick] = useState<number>();
  const name = picked === undefined ? "" : isolated(regular(picked).name);
  return (
    <>
      <h3>{words.names}</h3>
      <Regulars
        regulars={isHost ? page.regulars : mine}
        picked={picked === undefined ? [] : [picked]}
        onPick={pick}
      />
      {picked !== undefined && (
        <ConfirmButton
          key={picked}
          question={words.removeSure(name)}
          onClick={() => act({ type: "remove_name", regular: picked })}
        >
          {words.remove(name)}
        </ConfirmButton>
      )}
    </>
  );
}

function HostsOwn() {
  const { link, page, act, onProblem } = useClub();
  const clubs = useContext(ClubsContext);
  const [exported, setExported] = useState(false);
  const save = async () => {
    download(JSON.stringify(await clubs.export(link)), "club");
    setExported(true);
  };
  const remove = async () => {
    await clubs.delete(link);
    forgetClub(link);
    replaceWith("");
  };
  return (
    <>
      <ConfirmButton
        key={page.season}
        question={words.newSeasonSure}
        onClick={() => act({ type: "new_season", after: page.season })}
      >
        {words.newSeason}
      </ConfirmButton>
      <Button onClick={() => save().catch(onProblem)}>{words.export}</Button>
      {exported && <p role="status">{words.exported}</p>}
      <ConfirmButton question={words.deleteSure} onClick={() => remove().catch(onProblem)}>
        {words.delete}
      </ConfirmButton>
    </>
  );
}
