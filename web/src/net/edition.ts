/** Whether this is the pocket edition: one device, and no server. */
export const POCKET = import.meta.env.MODE === "pocket";
