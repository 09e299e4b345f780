import type { ComponentType } from "preact";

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
