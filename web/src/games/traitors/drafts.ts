/** A choice in the making. It outlasts a reload, and is dropped when the step changes. */

import type { Draft } from "../../net/protocol.gen";
import { useRoom } from "../../table/context";
import * as drafts from "../../table/drafts";
import type { Given } from "../../table/moves";
import { useTraitors } from "./game";
import type { Moves } from "./state.gen";

function useStep(): string {
  const { match } = useRoom().table;
  return `${match?.number} ${match?.step?.id}`;
}

export const useDraft = <T>(name: string, initial: T) => drafts.useDraft(name, useStep(), initial);

export const useDrawnOnce = <T>(name: string, draw: () => T) =>
  drafts.useDrawnOnce(name, useStep(), draw);

/** What gives this answer. Once it is `complete`, it counts even if time runs out first. */
export function useAnswer<K extends "seal" | "vote">(kind: K, choice: Moves[K], complete: boolean) {
  const { offered, act } = useTraitors();
  const prompt = complete ? offered(kind, choice) : offered(kind);
  drafts.useDraftOnServer(prompt, complete ? (choice as Draft["choice"]) : null);
  return () => act(kind, ...([choice] as Given<Moves[K]>));
}
