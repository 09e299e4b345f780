import "./card.css";
import { Icon } from "./Icon";

interface Props {
  /** The colour of its back and rim, named as heralds name them. */
  tint?: "azure" | "gules" | "or" | "sable";
  emblem?: string;
  face?: { icon: string; title: string };
}

/** A card, which turns over when it is given a `face`. */
export function PlayingCard({ tint, emblem, face }: Props) {
  return (
    <span class={`card ${tint ?? ""} ${face ? "turned" : ""}`} aria-hidden="true">
      <span class="card-back">{emblem && <Icon path={emblem} />}</span>
      <span class="card-face">
        {face && <Icon path={face.icon} />}
        {face && <span>{face.title}</span>}
      </span>
    </span>
  );
}
