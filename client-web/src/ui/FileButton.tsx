// A button that lets the player choose files.
import type { ComponentProps, JSX } from "preact";
import { useRef } from "preact/hooks";

import { Button } from "./controls";

type Props = Omit<ComponentProps<typeof Button>, "icon" | "onClick"> & {
  multiple?: boolean;
  onFiles: (files: [File, ...File[]]) => void;
};

export function FileButton({ multiple = false, onFiles, ...button }: Props): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const choose = ({ currentTarget }: JSX.TargetedEvent<HTMLInputElement>): void => {
    const [first, ...others] = currentTarget.files ?? [];
    // The same file may be chosen again, once it is mended.
    currentTarget.value = "";
    if (first) onFiles([first, ...others]);
  };

  return (
    <>
      <Button icon="file" onClick={() => chooser.current?.click()} {...button} />
      <input ref={chooser} type="file" multiple={multiple} hidden onChange={choose} />
    </>
  );
}
