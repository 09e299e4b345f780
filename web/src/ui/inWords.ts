import { useStored } from "./stored";

/** Whether this player takes challenges in words, in place of pictures and fine timing. */
export const useInWords = () => useStored("inWords", false);
