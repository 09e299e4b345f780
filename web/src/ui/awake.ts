/**
 * Keeps the screen from sleeping.
 *
 * Plain HTTP has no wake lock, but no browser sleeps while it plays a video. WebKit counts one only
 * if it has a sound track, is not muted and does not `loop`. Chromium counts a muted one too, if it
 * fills the screen. The clip is two black and silent seconds.
 */

import { useEffect } from "preact/hooks";
import clip from "./awake.mp4";

interface Keeper {
  /** Tried again at each tap, and on coming back to the page. */
  hold: () => Promise<unknown>;
  release: () => void;
}

function byWakeLock(): Keeper {
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
  const request = () => navigator.wakeLock.request("screen").catch(() => undefined);
  return {
    hold: () => (lock = lock.then((held) => (held && !held.released ? held : request()))),
    release: () => void lock.then((held) => held?.release()),
  };
}

function byVideo(): Keeper {
  const video = Object.assign(document.createElement("video"), { src: clip, className: "awake" });
  video.setAttribute("playsinline", "");
  video.setAttribute("aria-hidden", "true");
  video.ontimeupdate = () => {
    if (video.currentTime > 1) video.currentTime = 0;
  };
  document.body.append(video);
  const play = (muted: boolean) => Object.assign(video, { muted }).play();
  return {
    // Before any tap, only a muted video may play.
    hold: () => play(false).catch(() => (video.isConnected ? play(true) : undefined)),
    release: () => video.remove(),
  };
}

export function useKeepAwake(wanted: boolean, mayPlayVideo: boolean) {
  useEffect(() => {
    const hasLock = "wakeLock" in navigator;
    if (!wanted || !(hasLock || mayPlayVideo)) return;
    const keeper = hasLock ? byWakeLock() : byVideo();
    const hold = () => void (document.hidden || keeper.hold().catch(() => {}));
    hold();
    addEventListener("click", hold);
    document.addEventListener("visibilitychange", hold);
    return () => {
      removeEventListener("click", hold);
      document.removeEventListener("visibilitychange", hold);
      keeper.release();
    };
  }, [wanted, mayPlayVideo]);
}
