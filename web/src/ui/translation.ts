/**
 * Keeps the page working while the browser translates it.
 *
 * A translator swaps text nodes for its own, and Preact would go on updating the ones that it made.
 * So Preact's are put back for each render, and the translator's are returned wherever the render
 * changed nothing. Names and codes are marked as not to be translated.
 */

import { type ComponentChild, h, options, type VNode } from "preact";
import { signal } from "./signal";

export const translated = signal(false);

const NAME = /\u2068(.*?)\u2069/;
const WATCHED = { subtree: true, childList: true };

/** The children that Preact gave to each element that a translator has changed. */
const originals = new Map<Node, Node[]>();

function noteOriginals(changes: MutationRecord[]) {
  const undone = new Map<Node, Node[]>();
  for (const { target, addedNodes, removedNodes, previousSibling } of changes.reverse()) {
    if (originals.has(target)) continue;
    const now = undone.get(target) ?? [...target.childNodes];
    const before = now.filter((node) => ![...addedNodes].includes(node));
    before.splice(previousSibling ? before.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
    undone.set(target, before);
  }
  for (const [parent, children] of undone) {
    // Other extensions add things too, but only a translator takes text away.
    if (children.some((node) => node instanceof Text && node.parentNode !== parent)) {
      originals.set(parent, children);
      translated.set(true);
    }
  }
}

/** Moves as few nodes as it can, since a field that is moved loses the focus. */
function arrange(parent: Node, children: Node[]) {
  for (const node of [...parent.childNodes]) if (!children.includes(node)) node.remove();
  children.forEach((node, index) => {
    const there = parent.childNodes[index] ?? null;
    if (there !== node) parent.insertBefore(node, there);
  });
}

const contentOf = (parent: Node) =>
  [...parent.childNodes].map((node) => (node instanceof Text ? node.data : node));

function underTranslation(render: () => void) {
  const swaps = [...originals].map(([parent, children]) => {
    const theirs = [...parent.childNodes];
    arrange(parent, children);
    return { parent, theirs };
  });
  const before = swaps.map(({ parent }) => contentOf(parent));
  render();
  swaps.forEach(({ parent, theirs }, index) => {
    const [was, now] = [before[index] ?? [], contentOf(parent)];
    const same = was.length === now.length && was.every((each, place) => each === now[place]);
    if (same && parent.isConnected) arrange(parent, theirs);
    else originals.delete(parent);
  });
}

/** A sentence with names in it, which `isolated` has marked, as one element. */
function withNamesKept(child: ComponentChild): ComponentChild {
  if (Array.isArray(child)) return child.map(withNamesKept);
  if (typeof child !== "string" || !NAME.test(child)) return child;
  const parts = child.split(NAME).map((part, n) => (n % 2 ? h("bdi", null, part) : part));
  return h("span", null, ...parts);
}

function markNames({ type, props }: VNode<{ class?: string; translate?: boolean }>) {
  if (typeof type !== "string") return;
  if (type === "bdi" || props.class?.split(" ").includes("code")) props.translate ??= false;
  if (translated.get() && props.children) props.children = withNamesKept(props.children);
}

/** Call it before the first render of `root`, and what it returns afterwards. */
export function allowTranslation(root: Element): () => void {
  const observer = new MutationObserver(noteOriginals);
  const earlier = options.vnode;
  options.vnode = (vnode) => {
    markNames(vnode);
    earlier?.(vnode);
  };
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      noteOriginals(observer.takeRecords());
      underTranslation(render);
      observer.takeRecords();
    });
  return () => observer.observe(root, WATCHED);
}
