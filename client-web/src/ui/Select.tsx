// One choice among more than would fit side by side.
import type { JSX } from "preact";
import { useId } from "preact/hooks";

import { Labelled } from "./Labelled";

interface Props<Value> {
  label: string;
  options: readonly Value[];
  value: Value;
  wording: (option: Value) => string;
  onChange: (option: Value) => void;
}

export function Select<Value extends string | number>(props: Props<Value>): JSX.Element {
  const { label, options, value, wording, onChange } = props;
  const id = useId();

  return (
    <Labelled id={id} label={label}>
      <select
        id={id}
        value={value}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex] ?? value)}
      >
        {options.map((option) => (
          <option value={option}>{wording(option)}</option>
        ))}
      </select>
    </Labelled>
  );
}
