import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";
import { TICK } from "./marks";

interface Props {
  on: boolean;
  icon: string;
  onChange: (on: boolean) => void;
  children: ComponentChildren;
}

export function Toggle({ on, icon, onChange, children }: Props) {
  return (
    <button type="button" class="button toggle" aria-pressed={on} onClick={() => onChange(!on)}>
      <Icon path={on ? TICK : icon} />
      <span>{children}</span>
    </button>
  );
}
