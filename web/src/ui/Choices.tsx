import "./choices.css";

interface Props<T> {
  label: string;
  hint?: string;
  value: T;
  choices: [NoInfer<T>, string][];
  /** Left out for someone who may only look. */
  onChoose?: (value: T) => void;
}

export function Choices<T>({ label, hint, value, choices, onChoose }: Props<T>) {
  return (
    <fieldset class="choices" disabled={!onChoose}>
      <legend>{label}</legend>
      <div>
        {choices.map(([choice, name]) => (
          <button
            key={name}
            type="button"
            aria-pressed={choice === value}
            onClick={() => onChoose?.(choice)}
          >
            {name}
          </button>
        ))}
      </div>
      {hint && <p class="hint">{hint}</p>}
    </fieldset>
  );
}
