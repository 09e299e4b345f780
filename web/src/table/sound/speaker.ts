/** Which device makes the sounds: apart, each does; together, the shared screen or else the host's. */

import { useEffect } from "preact/hooks";
import type { RoomView } from "../../net/link";
import { useKeepAwake } from "../../ui/awake";
import { useStored } from "../../ui/stored";
import { peopleHere } from "../context";
import { ignoreSilentSwitch, unlockAudio } from "./instruments";
import { unlockSpeech } from "./speech";

export const useMuted = () => useStored("muted", false);

export function useSpeaks(view: RoomView | null, voice: string | undefined): boolean {
  const [muted] = useMuted();
  const { table, you } = view ?? {};
  const apart = table?.controls.setting === "apart";
  const hosts = view !== null && peopleHere(view).some(({ id }) => id === table?.host);
  const chosen = you
    ? apart || (hosts && table?.speaker === null)
    : voice !== undefined && (apart || table?.speaker === voice);
  const speaks = chosen && !muted;
  // Both of these take the phone's audio from other apps, and people apart are often on a call.
  const narratesRoom = speaks && !apart;
  useEffect(() => (narratesRoom ? ignoreSilentSwitch() : undefined), [narratesRoom]);
  const isScreen = you === null;
  useKeepAwake(isScreen || speaks, isScreen || narratesRoom);
  return speaks;
}

/** Any device may be asked to speak later, and the tap that starts a game may be its last. */
export function unlockSoundAtEachTap() {
  const unlock = ({ isTrusted }: Event) => {
    if (!isTrusted) return;
    unlockAudio();
    unlockSpeech();
  };
  addEventListener("click", unlock, true);
}
