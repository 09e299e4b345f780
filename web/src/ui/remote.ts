/** A television's remote has arrows and OK. The arrows move the focus to the nearest control. */

const CONTROLS = "button:enabled, a[href], input";
// The pages that a television shows. In a room, the arrows scroll as usual.
const PAGES = ".screen, .page-frame";
const DIRECTIONS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** How far `to` is in that direction, with any way to the side counted double. */
function distance(from: DOMRect, to: DOMRect, [x, y]: [number, number]): number {
  const gapX = Math.max(to.left - from.right, from.left - to.right, 0);
  const gapY = Math.max(to.top - from.bottom, from.top - to.bottom, 0);
  const ahead = x
    ? x * (x > 0 ? to.left - from.right : to.right - from.left)
    : y * (y > 0 ? to.top - from.bottom : to.bottom - from.top);
  return ahead < -2 ? Number.POSITIVE_INFINITY : ahead + 2 * (x ? gapY : gapX);
}

function movesCaret(field: Element, x: number): boolean {
  if (!(field instanceof HTMLInputElement) || !x) return false;
  return x < 0 ? field.selectionEnd !== 0 : field.selectionStart !== field.value.length;
}

function onKey(event: KeyboardEvent) {
  const direction = DIRECTIONS[event.key];
  const page = document.querySelector(PAGES);
  if (!page || event.altKey || event.metaKey || document.querySelector("dialog")) return;
  const controls = [...page.querySelectorAll<HTMLElement>(CONTROLS)];
  const focused = controls.find((each) => each === document.activeElement);
  if (!direction || (focused && movesCaret(focused, direction[0]))) return;
  const from = focused?.getBoundingClientRect();
  const far = (each: Element) =>
    from ? distance(from, each.getBoundingClientRect(), direction) : 0;
  const [next] = controls
    .filter((each) => each !== focused && Number.isFinite(far(each)))
    .sort((one, other) => far(one) - far(other));
  if (!next) return;
  event.preventDefault();
  next.focus();
}

export const followRemote = () => addEventListener("keydown", onKey);
