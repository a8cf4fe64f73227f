// Text to pass on, such as an invitation's link.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";

import { t } from "../i18n/words";
import { Button } from "./controls";
import { notify } from "./notices";

async function copy(input: HTMLInputElement): Promise<boolean> {
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // Plain HTTP has no `navigator.clipboard`.
    return document.execCommand("copy");
  }
}

export function CopyField({ label, text }: { label: string; text: string }): JSX.Element {
  const ref = useRef<HTMLInputElement>(null);

  const copyAndTell = async (): Promise<void> => {
    const isCopied = ref.current && (await copy(ref.current));
    notify(() => t(isCopied ? "action.copied" : "action.copyYourself"));
  };
  return (
    <div class="inline-field">
      <input
        ref={ref}
        readOnly
        aria-label={label}
        value={text}
        onFocus={() => ref.current?.select()}
      />
      <Button look="primary" onClick={() => void copyAndTell()}>
        {t("action.copy")}
      </Button>
    </div>
  );
}
