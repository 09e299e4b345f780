/** A shared pot can leave a half. */
export const halves = (gold: number) => String(gold).replace(/^0\.5$|\.5$/, "½");
