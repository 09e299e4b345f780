/** What to try when the connection will not open, or will not come back. */

import { useState } from "preact/hooks";
import { describeRoom, type Refusal } from "../../net/api";
import { useRoom } from "../../table/context";
import { Button } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { useLoaded } from "../../ui/loading";
import { Sheet } from "../../ui/Sheet";
import { text } from "../text";

/** So many failures in a row are more than a phone waking up, or a server restarting. */
export const FAILURES_THAT_MEAN_TROUBLE = 4;

/** If a plain request gets through and a socket does not, something between refuses sockets. */
const diagnose = (code: string) =>
  describeRoom(code).then(
    () => text.link.socketRefused,
    (refusal: Refusal) => refusal.message,
  );

export function Diagnosis({ code }: { code: string }) {
  const why = useLoaded(code, diagnose);
  return <p role="alert">{typeof why === "string" ? why : text.link.checking}</p>;
}

/** A browser keeps a seat's token for one address, so a new address needs the return code. */
export function WayBack() {
  const { table, return_code } = useRoom();
  const [stage, setStage] = useState<"closed" | "open" | "shown">("closed");
  return (
    <>
      <Button look="gold" onClick={() => setStage("open")}>
        {text.wayBack.offer}
      </Button>
      {stage !== "closed" && (
        <Sheet title={text.wayBack.title} onClose={() => setStage("closed")}>
          <Diagnosis code={table.code} />
          <h3>{text.wayBack.moved}</h3>
          <p>{return_code ? text.wayBack.how : text.wayBack.howForScreen}</p>
          {return_code && stage === "open" && (
            <Button look="wax" onClick={() => setStage("shown")}>
              {text.wayBack.show}
            </Button>
          )}
          {return_code && stage === "shown" && (
            <div class="return-code">
              <CopyField
                value={return_code.replace(/^..../, "$& ")}
                label={text.wayBack.label}
                action={text.wayBack.copy}
              />
            </div>
          )}
          {return_code && <p class="hint">{text.wayBack.warning}</p>}
        </Sheet>
      )}
    </>
  );
}
