import type { ComponentChildren } from "preact";
import type { Company } from "../net/protocol.gen";
import { type Room, RoomContext } from "../room/context";
import { text } from "../text";
import { Button } from "../ui/Button";

interface ReplayProps<Public> {
  recap: Company;
  public: Public;
  children: ComponentChildren;
}

/** Lets the parts that draw a game in play draw a moment of a finished one. Nobody can act in it. */
export function Replay<Public>({ recap, public: shown, children }: ReplayProps<Public>) {
  const seats = recap.seats.map((seat, id) => ({ ...seat, id, present: true }));
  const table = { seats, match: { public: shown, reliefs: recap.reliefs } };
  return (
    <RoomContext.Provider value={{ table, you: null } as unknown as Room}>
      {children}
    </RoomContext.Provider>
  );
}

interface StepperProps {
  at: number;
  count: number;
  /** Where in the game this is. */
  label: string;
  onStep: (at: number) => void;
}

export function Stepper({ at, count, label, onStep }: StepperProps) {
  return (
    <footer class="dock stepper">
      <label>
        <b>{label}</b>
        <input
          type="range"
          max={count - 1}
          value={at}
          aria-valuetext={label}
          onInput={(event) => onStep(event.currentTarget.valueAsNumber)}
        />
      </label>
      <div class="row">
        <Button disabled={at === 0} onClick={() => onStep(at - 1)}>
          {text.back}
        </Button>
        <Button look="gold" disabled={at === count - 1} onClick={() => onStep(at + 1)}>
          {text.recap.next}
        </Button>
      </div>
    </footer>
  );
}
