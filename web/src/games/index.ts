/** The one place where the client registers games. */

import type { ComponentType } from "preact";
import { templar } from "./templar/cover";
import { traitors } from "./traitors/cover";

export interface OptionWords {
  label: string;
  hint?: string;
  choices?: Record<string, string>;
}

/** A game's screens and words. They are fetched only by a room that plays it. */
export interface GameModule {
  Board: ComponentType;
  Record: ComponentType;
  Rules: ComponentType;
  /** How a watcher gets a bot's seat, if the game has intervals for it. */
  watchHint?: string;
  options: Record<string, OptionWords>;
  /** What the lobby shows under a name, for that player's public preferences. */
  tagFor?: (preferences: Record<string, number | string>) => string | false;
}

export interface Cover {
  title: string;
  players: string;
  blurb: string;
  emblem: string;
  load: () => Promise<{ default: GameModule }>;
}

export const COVERS: Record<string, Cover> = { templar, traitors };

export const FIRST_GAME = "templar";

export const coverOf = (game: string) => COVERS[game] as Cover;
