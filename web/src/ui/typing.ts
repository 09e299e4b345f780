/** Whether someone is in the middle of typing, in `within` or anywhere. */
export function isTyping(within: Element = document.body): boolean {
  const focused = document.activeElement;
  return within.contains(focused) && Boolean(focused?.matches("input:read-write"));
}
