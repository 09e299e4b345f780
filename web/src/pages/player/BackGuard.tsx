import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { useBack } from "../../ui/back";
import { Sheet } from "../../ui/Sheet";
import { go } from "../route";
import { text } from "../text";

/** With no sheet to close, the browser's Back asks before it leaves the room. */
export function BackGuard() {
  const [asking, setAsking] = useState(false);
  useBack(() => setAsking(true));
  if (!asking) return null;
  return (
    <Sheet title={text.stepOut.title} onClose={() => setAsking(false)}>
      <p>{text.stepOut.kept}</p>
      <div class="row">
        <Button onClick={() => go("")}>{text.home}</Button>
        <Button look="gold" onClick={() => setAsking(false)}>
          {text.stepOut.stay}
        </Button>
      </div>
    </Sheet>
  );
}
