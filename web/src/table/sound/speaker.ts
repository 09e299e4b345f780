/** Which device makes the sounds: apart, each does; together, the shared screen or else the host's. */

import { useEffect } from "preact/hooks";
import type { RoomView } from "../../net/link";
import { useStored } from "../../ui/stored";
import { unlockAudio } from "./instruments";
import { unlockSpeech } from "./narrator";

export const useMuted = () => useStored("muted", false);

export function useSpeaks(view: RoomView | null, voice: string | undefined): boolean {
  const [muted] = useMuted();
  const { table, you } = view ?? {};
  const apart = table?.controls.setting === "apart";
  const chosen = you
    ? apart || (you.id === table?.host && table.speaker === null)
    : voice !== undefined && (apart || table?.speaker === voice);
  const speaks = chosen && !muted;
  // Every device unlocks its sound at a tap, since any may be asked to speak later.
  useEffect(() => {
    addEventListener("click", unlockAudio);
    addEventListener("click", unlockSpeech, { once: true });
    if (navigator.userActivation?.hasBeenActive) unlockAudio();
    return () => removeEventListener("click", unlockAudio);
  }, []);
  return speaks;
}
