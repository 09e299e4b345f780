import "./secret.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { text } from "./text";
import { useMoment } from "./timing";

interface Props {
  label: string;
  class: string;
  secret: ComponentChildren;
  children: ComponentChildren;
}

const TOO_BRIEF_MS = 300;

/** A secret is in the page only while held, or while toggled on by keyboard or screen reader. */
export function HoldToSee({ label, class: name, secret, children }: Props) {
  const [shown, setShown] = useState(false);
  const [taps, setTaps] = useState(0);
  const hinting = useMoment(taps, 2500);
  const pressedAt = useRef<number | null>(null);

  useEffect(() => {
    const hide = () => setShown(false);
    document.addEventListener("visibilitychange", hide);
    return () => document.removeEventListener("visibilitychange", hide);
  }, []);

  const release = () => {
    if (pressedAt.current === null) return;
    if (performance.now() - pressedAt.current < TOO_BRIEF_MS) setTaps(taps + 1);
    pressedAt.current = null;
    setShown(false);
  };

  return (
    <>
      <button
        type="button"
        class={`hold ${name}`}
        aria-label={label}
        aria-expanded={shown}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          pressedAt.current = performance.now();
          setShown(true);
        }}
        onPointerUp={release}
        onPointerCancel={release}
        onBlur={() => setShown(false)}
        onContextMenu={(event) => event.preventDefault()}
        // A click that no pointer made has no count.
        onClick={(event) => event.detail === 0 && setShown(!shown)}
      >
        {children}
      </button>
      <div class="secret-place" role="status">
        {shown && <div class="secret parchment">{secret}</div>}
        {!shown && hinting && <p class="secret-hint">{text.keepHolding}</p>}
      </div>
    </>
  );
}
