/**
 * The second half of a double tap presses nothing.
 *
 * It would land on whatever the first half had put under the finger, or switch off what that had
 * switched on. Quick taps on neighbouring controls all count, and so do repeats on one that is
 * marked `data-repeats`. A first tap is never delayed.
 */

const WITHIN_MS = 350;
const WITHIN_PIXELS = 48;
const CONTROLS = "button:enabled, a, input, summary";
// All that a press goes on to cause.
const AFTERMATH = ["pointerup", "mousedown", "mouseup", "click"];

interface Tap {
  x: number;
  y: number;
  control: Element | null;
  /** How each control looked before the tap took effect. */
  looks: Map<Element, string>;
  endedAt?: number;
}

const controlAt = ({ target }: Event) =>
  target instanceof Element ? target.closest(CONTROLS) : null;

function lookOf(control: Element): string {
  const { left, top } = control.getBoundingClientRect();
  const words = control.getAttribute("aria-label") ?? control.textContent;
  return `${Math.round(left / 8)} ${Math.round(top / 8)} ${words}`;
}

function isSecondHalf(press: PointerEvent, first: Tap | undefined): boolean {
  if (first?.endedAt === undefined || press.timeStamp - first.endedAt > WITHIN_MS) return false;
  if (Math.hypot(press.clientX - first.x, press.clientY - first.y) > WITHIN_PIXELS) return false;
  const control = controlAt(press);
  if (!control) return true;
  if (control === first.control) return !control.matches("input, [data-repeats]");
  return first.looks.get(control) !== lookOf(control);
}

function swallow(event: Event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function ignoreDoubleTaps() {
  let last: Tap | undefined;
  let ignored: { until: number } | undefined;

  const onPress = (press: PointerEvent) => {
    ignored = isSecondHalf(press, last) ? { until: Number.POSITIVE_INFINITY } : undefined;
    if (ignored) return swallow(press);
    const looks = new Map([...document.querySelectorAll(CONTROLS)].map((c) => [c, lookOf(c)]));
    last = { x: press.clientX, y: press.clientY, control: controlAt(press), looks };
  };
  const onAftermath = (event: Event) => {
    if (!ignored || event.timeStamp > ignored.until) {
      if (last && event.type === "pointerup") last.endedAt = event.timeStamp;
      return;
    }
    swallow(event);
    // A keyboard or a screen reader can click later, with no press of its own.
    if (event.type === "pointerup") ignored.until = event.timeStamp + WITHIN_MS;
    if (event.type === "click") ignored = undefined;
  };

  addEventListener("pointerdown", onPress, true);
  addEventListener("pointercancel", () => (ignored = undefined), true);
  for (const type of AFTERMATH) addEventListener(type, onAftermath, true);
  // A held key is the keyboard's double tap, since the focus follows the turn.
  const onKey = (key: KeyboardEvent) => key.repeat && key.key === "Enter" && swallow(key);
  addEventListener("keydown", onKey, true);
}
