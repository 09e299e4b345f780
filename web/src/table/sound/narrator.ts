/** The narrator reads a sentence at a time, with a caption. It is only ever given public words. */

import { useEffect, useRef } from "preact/hooks";
import { signal } from "../../ui/signal";
import { useRoom } from "../context";
import { type Cue, play, startDrums } from "./instruments";

export const caption = signal("");

const MS_A_LETTER = 70;
const speech = typeof speechSynthesis === "undefined" ? undefined : speechSynthesis;

/** A voice that is not on the device would send the players' names to its maker. */
function narratorsVoice() {
  const voices = speech?.getVoices().filter((v) => v.localService && v.lang.startsWith("en")) ?? [];
  return (
    voices.find(({ lang }) => lang.endsWith("GB")) ?? voices.find((v) => v.default) ?? voices[0]
  );
}

/** Safari speaks only if its first word came straight from a tap. */
export function unlockSpeech() {
  const voice = narratorsVoice();
  if (voice && !speech?.speaking)
    speech?.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice }));
}

function read(words: string, aloud: () => boolean, captioned: boolean): () => void {
  const sentences = words.match(/[^.!?\n]+[.!?]*[”’]?/g) ?? [];
  let timer = 0;
  let utterance: SpeechSynthesisUtterance | undefined;
  const hush = () => {
    clearTimeout(timer);
    if (!utterance) return;
    utterance.onend = null;
    utterance = undefined;
    speech?.cancel();
  };
  const next = () => {
    hush();
    const sentence = sentences.shift()?.trim() ?? "";
    if (captioned) caption.set(sentence);
    if (!sentence) return;
    const voice = aloud() ? narratorsVoice() : undefined;
    const time = 1000 + sentence.length * MS_A_LETTER;
    // A voice may never say that it has finished.
    timer = setTimeout(next, voice ? 2 * time : time);
    if (!voice) return;
    utterance = Object.assign(new SpeechSynthesisUtterance(sentence), {
      voice,
      rate: 0.95,
      pitch: 0.9,
    });
    utterance.onend = next;
    speech?.speak(utterance);
  };
  next();
  return () => {
    hush();
    if (captioned) caption.set("");
  };
}

/** Reads `words` when they appear or change. Those that the page has `printed` need no caption. */
export function useNarration(words: string | false | null | undefined, printed = true) {
  const { speaks, paused } = useSpeaking();
  const aloud = useRef(speaks);
  aloud.current = speaks;
  useEffect(() => {
    if (words && !paused) return read(words, () => aloud.current, !printed);
  }, [words, printed, paused]);
  useEffect(() => void (speaks || speech?.cancel()), [speaks]);
}

/** Plays a cue each time that `cause` becomes something new, unless that is nothing. */
export function useCue(cue: Cue, cause: unknown = true) {
  const { speaks } = useSpeaking();
  const last = useRef<unknown>(undefined);
  useEffect(() => {
    if (speaks && cause && cause !== last.current) play(cue);
    last.current = cause;
  }, [cue, cause, speaks]);
}

export function useDrums() {
  const { speaks, paused } = useSpeaking();
  useEffect(() => (speaks && !paused ? startDrums() : undefined), [speaks, paused]);
}

function useSpeaking() {
  const { speaks, table } = useRoom();
  return { speaks, paused: table.paused };
}
