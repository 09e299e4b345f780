import { useRoom } from "../../table/context";
import { Button } from "../../ui/Button";
import { isolated } from "../../ui/names";
import { text } from "../text";

/** For the host: whoever they have removed, who stays out until let back. */
export function Removed() {
  const { table, isHost, send } = useRoom();
  if (!isHost || !table.removed.length) return null;
  return (
    <>
      <h3>{text.member.removed}</h3>
      {table.removed.map(({ id, name }) => (
        <Button key={id} onClick={() => send({ type: "let_back", member: id })}>
          {text.member.letBack(isolated(name))}
        </Button>
      ))}
    </>
  );
}
