/**
 * `gap` in a flex box, which Chromium reads but ignores before 84, done with margins.
 *
 * Only the browser knows which elements end up as flex boxes, so this cannot be done at build time.
 */

type Side = "marginTop" | "marginRight" | "marginBottom" | "marginLeft";

let given: [HTMLElement | SVGElement, Side][] = [];

function hasFlexGap(): boolean {
  const box = document.body.appendChild(document.createElement("div"));
  Object.assign(box.style, { display: "flex", flexDirection: "column", rowGap: "1px" });
  box.append(document.createElement("i"), document.createElement("i"));
  const has = box.scrollHeight === 1;
  box.remove();
  return has;
}

function isLaidOut(node: Node): boolean {
  if (!(node instanceof Element)) return Boolean(node.textContent?.trim());
  const { display, position } = getComputedStyle(node);
  return display !== "none" && position !== "absolute" && position !== "fixed";
}

function* marginsIn(box: Element): Generator<[Node | undefined, Side, number]> {
  const style = getComputedStyle(box);
  if (!style.display.endsWith("flex")) return;
  const rows = Number.parseFloat(style.rowGap) || 0;
  const columns = Number.parseFloat(style.columnGap) || 0;
  if (!rows && !columns) return;
  const items = [...box.childNodes].filter(isLaidOut);
  const down = style.flexDirection.startsWith("column");
  for (const [index, item] of items.entries()) {
    const next = items[index + 1];
    // Bare text takes no margin, so its neighbour does.
    if (item instanceof Element) {
      if (next) yield down ? [item, "marginBottom", rows] : [item, "marginRight", columns];
    } else yield down ? [next, "marginTop", rows] : [next, "marginLeft", columns];
    // Which line an item falls on is not known yet, so each gets half a gap above and below.
    if (!down && style.flexWrap === "wrap" && box.children.length > 3) {
      yield* [
        [item, "marginTop", rows / 2],
        [item, "marginBottom", rows / 2],
      ] as [Node, Side, number][];
    }
  }
}

function mend() {
  for (const [item, side] of given) item.style[side] = "";
  const wanted = [...document.querySelectorAll("#app *")].flatMap((box) =>
    [...marginsIn(box)].flatMap(([item, side, gap]) => {
      if (!(item instanceof HTMLElement || item instanceof SVGElement)) return [];
      const own = String(item.computedStyleMap().get(side.replace(/[A-Z]/, "-$&").toLowerCase()));
      return own === "auto" ? [] : [{ item, side, margin: `calc(${own} + ${gap}px)` }];
    }),
  );
  for (const { item, side, margin } of wanted) item.style[side] = margin;
  given = wanted.map(({ item, side }) => [item, side]);
}

if (!hasFlexGap()) {
  const changes = { subtree: true, childList: true, attributeFilter: ["class"] };
  new MutationObserver(mend).observe(document.body, changes);
  addEventListener("resize", mend);
}
