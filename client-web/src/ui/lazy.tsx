// A component whose code is fetched when it is first shown.
import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";

import { Refusal } from "../refusal";
import { Loaded, useLoaded } from "./loading";

/** Whether some code could not be fetched. The server may have only a newer version's by now. */
export const isCodeMissing = signal(false);
/** How many components on show are waiting for their code, which may be several files in a row. */
export const codeAwaited = signal(0);

export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  let fetched: FunctionComponent<Props> | undefined;
  const loadOrRefuse = (): Promise<FunctionComponent<Props>> =>
    load().then(
      (component) => (fetched = component),
      () => {
        isCodeMissing.value = true;
        throw new Refusal("not_loaded");
      },
    );

  return function Lazy(props: Props) {
    // A browser remembers a failed import, so only a new document can try again.
    const code = {
      value: fetched,
      ...useLoaded("", loadOrRefuse),
      reload: () => location.reload(),
    };

    const isAwaited = !code.value && code.failure === undefined;
    useLayoutEffect(() => {
      if (!isAwaited) return;
      codeAwaited.value += 1;
      return () => (codeAwaited.value -= 1);
    }, [isAwaited]);

    return <Loaded from={code}>{(Component) => <Component {...props} />}</Loaded>;
  };
}
