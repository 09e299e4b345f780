/** Held by every tab that has a room open, so that no update begins under it. */
export const IN_A_ROOM = "turncoat: in a room";

/** Told the code of each room that a tab takes, so that the last one to have it can say so. */
export const TAKEN = "turncoat: taken";
