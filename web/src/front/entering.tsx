import { useState } from "preact/hooks";
import { places } from "../net/places";
import { text } from "../text";

/** What the front page and a room's door share: a name, and one attempt at a time to get in. */
export function useEntering() {
  const [name, setName] = useState(places()[0]?.name ?? "");
  const [error, setError] = useState("");
  const [busy, setBusy] = useState(false);

  const attempt = (enter: () => Promise<void>) => async (event?: Event) => {
    event?.preventDefault();
    if (busy) return;
    setBusy(true);
    setError("");
    await enter().catch((refusal: Error) => setError(refusal.message));
    setBusy(false);
  };

  const nameField = (
    <label class="field">
      {text.front.name}
      <input
        value={name}
        autocomplete="nickname"
        autocapitalize="words"
        dir="auto"
        onInput={(event) => setName(event.currentTarget.value)}
      />
    </label>
  );
  const problem = error && (
    <p class="problem" role="alert">
      {error}
    </p>
  );
  return { name, nameField, problem, attempt };
}
