/** The one place where the client registers games. */

import type { ComponentType, VNode } from "preact";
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
  Notes: ComponentType;
  Hints: ComponentType;
  /** What the shared screen shows beside the board. */
  Rail: ComponentType;
  RoleCard: ComponentType<{ role: string }>;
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
  /** The table that one person is given with bots. */
  bestSize: number;
  load: () => Promise<{ default: GameModule }>;
  loadRecap: () => Promise<{ default: (props: { recap: never }) => VNode }>;
}

export const COVERS: Record<string, Cover> = { templar, traitors };

export const FIRST_GAME = "templar";

export const coverOf = (game: string) => COVERS[game] as Cover;

export const loadGame = async (game: string) => (await coverOf(game).load()).default;
