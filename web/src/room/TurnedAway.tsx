import { Porch } from "../front/Porch";
import { go } from "../route";
import { text } from "../text";
import { Button } from "../ui/Button";

export function TurnedAway({ why, retry = text.tryAgain }: { why: string; retry?: string }) {
  return (
    <Porch>
      <div class="parchment panel stack centred">
        <p role="alert">{why}</p>
        <Button look="wax" onClick={() => location.reload()}>
          {retry}
        </Button>
        <Button onClick={() => go("./")}>{text.home}</Button>
      </div>
    </Porch>
  );
}
