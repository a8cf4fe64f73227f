// A list that grows on request, and keeps up with the server.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { listPollMs } from "../limits";
import { Loaded, type PagedProps, type Slice, SliceView } from "./loading";
import { usePolled } from "./polling";

/** A new `cue` reads it again at once. Give it a `key` that changes with the list. */
export function PolledPages<Item>(props: PagedProps<Item> & { cue?: number }): JSX.Element {
  const { load, cue, ...view } = props;
  const [wanted, setWanted] = useState(1);

  const loadPages = async (count: number, cursor: string | null): Promise<Slice<Item>> => {
    const page = await load(cursor);
    if (count === 1 || page.next === null) return page;

    const rest = await loadPages(count - 1, page.next);
    return { items: [...page.items, ...rest.items], next: rest.next };
  };
  const list = usePolled(() => loadPages(wanted, null), listPollMs, [wanted, cue].join());

  return (
    <Loaded from={list}>
      {(slice) => <SliceView {...view} slice={slice} onMore={() => setWanted(wanted + 1)} />}
    </Loaded>
  );
}
