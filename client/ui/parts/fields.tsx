import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<T> {
  label: string;
  /** The style of the options. */
  look: string;
  options: readonly T[];
  value: T | undefined;
  onChange: (option: T) => void;
  isDisabled?: (option: T) => boolean;
  children: (option: T) => ComponentChildren;
}

/** One of several, as real radio buttons, so that the arrow keys and screen readers work. */
export function Choice<T>({
  label,
  look,
  options,
  value,
  onChange,
  isDisabled,
  children,
}: ChoiceProps<T>): VNode {
  const group = useId();
  return (
    <div class={`choice ${look}`} role="radiogroup" aria-label={label}>
      {options.map((option, index) => (
        <label key={index} class={option === value ? "option chosen" : "option"}>
          <input
            type="radio"
            name={group}
            checked={option === value}
            disabled={isDisabled?.(option)}
            onChange={() => onChange(option)}
          />
          {children(option)}
        </label>
      ))}
    </div>
  );
}

interface SliderProps {
  label: string;
  shown: string;
  value: number;
  max: number;
  step: number;
  onChange: (value: number) => void;
}

export function Slider({ label, shown, value, max, step, onChange }: SliderProps): VNode {
  return (
    <label class="slider">
      <span>{label}</span>
      <input
        type="range"
        aria-label={label}
        min={0}
        max={max}
        step={step}
        value={value}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <b>{shown}</b>
    </label>
  );
}

export function Field({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <div class="field">
      <h3>{label}</h3>
      {children}
    </div>
  );
}
