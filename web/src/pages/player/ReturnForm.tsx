import { useState } from "preact/hooks";
import { redeemReturnCode } from "../../net/api";
import { Button } from "../../ui/Button";
import { useJoining } from "../outside/joining";
import { text } from "../text";

interface Props {
  code: string;
  onReturned: (token: string) => void;
}

const focus = (field: HTMLInputElement | null) => field?.focus();

/** For a player whose page lost the server when its address changed, and shows a return code. */
export function ReturnForm({ code, onReturned }: Props) {
  const { problem, attempt } = useJoining();
  const [typed, setTyped] = useState<string>();
  if (typed === undefined) return <Button onClick={() => setTyped("")}>{text.wayBack.have}</Button>;
  return (
    <form
      class="parchment panel stack"
      onSubmit={attempt(async () => onReturned(await redeemReturnCode(code, typed)))}
    >
      <label class="field">
        {text.wayBack.label}
        <input
          ref={focus}
          class="code"
          value={typed}
          maxLength={100}
          autocomplete="off"
          autocorrect="off"
          autocapitalize="characters"
          spellcheck={false}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <p class="hint">{text.wayBack.where}</p>
      {problem}
      <Button look="wax">{text.wayBack.take}</Button>
    </form>
  );
}
