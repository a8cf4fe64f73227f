// Buttons and choices.
import type { ButtonHTMLAttributes, ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

import { Icon, type IconName } from "./Icon";

interface Pressed {
  onClick: () => void;
  disabled?: boolean | undefined;
}

interface ButtonProps extends Pressed {
  children: ComponentChildren;
  icon?: IconName;
  look?: "plain" | "primary" | "danger" | "quiet";
  "aria-label"?: string;
  "aria-pressed"?: boolean;
  /** Both taps of a double tap count. */
  "data-repeats"?: boolean;
}

/** A button stays focusable while disabled, so that a keyboard does not lose its place. */
function pressing({ disabled, onClick }: Pressed): ButtonHTMLAttributes<HTMLButtonElement> {
  return { type: "button", "aria-disabled": disabled, onClick: disabled ? undefined : onClick };
}

export function Button(props: ButtonProps): JSX.Element {
  const { children, icon, look = "plain", disabled, onClick, ...rest } = props;
  return (
    <button class={`button ${look}`} {...pressing({ disabled, onClick })} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

type IconButtonProps = Pressed & { icon: IconName; label: string; isOn?: boolean };

export function IconButton({ icon, label, isOn, ...pressed }: IconButtonProps): JSX.Element {
  return (
    <button
      class="icon-button"
      title={label}
      aria-label={label}
      aria-pressed={isOn}
      {...pressing(pressed)}
    >
      <Icon name={icon} />
    </button>
  );
}

interface SegmentsProps<Value> {
  label: string;
  options: readonly Value[];
  value: Value;
  wording: (option: Value) => ComponentChildren;
  /** Each option is as wide as its words need, and they stay on one line. */
  isTight?: boolean;
  onChange: (option: Value) => void;
}

export function Segments<Value extends string>(props: SegmentsProps<Value>): JSX.Element {
  const { label, options, value, wording, isTight, onChange } = props;
  const name = useId();

  return (
    <div class={isTight ? "segments tight" : "segments"} role="radiogroup" aria-labelledby={name}>
      <span id={name} class="label">
        {label}
      </span>
      <div>
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{wording(option)}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

interface SwitchProps {
  label: string;
  hint?: string | undefined;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, hint, onChange, ...rest }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        {...rest}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
    </label>
  );
}

export interface Tab {
  href: string;
  label: string;
  isCurrent: boolean;
}

/** Choices that are pages, each with its own URL. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): JSX.Element {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map((tab) => (
        <a href={tab.href} aria-current={tab.isCurrent && "page"}>
          {tab.label}
        </a>
      ))}
    </nav>
  );
}
