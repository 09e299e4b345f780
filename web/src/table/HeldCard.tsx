import type { ComponentChildren } from "preact";
import { HoldToSee } from "../ui/HoldToSee";
import { text } from "./text";

interface Props {
  secret: ComponentChildren;
  /** The card's back. */
  children: ComponentChildren;
}

/** The player's card, face down in the dock until it is held. */
export function HeldCard({ secret, children }: Props) {
  return (
    <HoldToSee label={text.card.label} class="own-card" secret={secret}>
      {children}
      <span class="own-card-label">{text.card.hold}</span>
    </HoldToSee>
  );
}
