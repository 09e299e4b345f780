import type { ComponentType } from "preact";
import { LARGE, SMALLEST } from "../game";

export interface PlayProps<Board, Hand = null> {
  board: Board;
  /** Null for someone who is watching. */
  hand: Hand | null;
}

/** The screens and words of one on-screen challenge. */
export interface Challenge<Board = never, Hand = never> {
  name: string;
  /** Two sentences, which with the picture are all the teaching that it gets. */
  how: string;
  /** In their place, for a table at which it is scaled up, or for a table of three. */
  howWhenLarge?: string;
  howAtThree?: string;
  silent?: boolean;
  /** Whether it rests on sight or fine timing, and so can be taken in words instead. */
  inWords?: boolean;
  Picture: ComponentType;
  Play: ComponentType<PlayProps<Board, Hand>>;

  // A mission has these too.
  Record?: ComponentType<{ board: Board }>;
  excuse?: string;
  assignments?: Record<string, (k: number) => string>;
}

export const howAt = ({ how, howWhenLarge, howAtThree }: Challenge, players: number) =>
  (players >= LARGE ? howWhenLarge : players === SMALLEST && howAtThree) || how;
