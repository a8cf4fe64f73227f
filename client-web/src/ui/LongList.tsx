// A list that is all in memory, and may be too long to show at once.
import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";

import { numberText } from "../i18n/wording";
import { t } from "../i18n/words";
import { pageSize } from "../limits";
import { Button } from "./controls";

interface ListProps<Item> {
  items: Item[];
  look: string;
  /** How many are listed, if that must outlast the list. */
  shown?: Signal<number>;
  children: (item: Item) => ComponentChildren;
}

export function LongList<Item>(props: ListProps<Item>): JSX.Element | null {
  const ownCount = useSignal(pageSize);
  const { items, look, shown = ownCount, children } = props;
  if (items.length === 0) return null;

  return (
    <>
      <ul class={look}>{items.slice(0, shown.value).map(children)}</ul>
      {items.length > shown.value && (
        <Button look="quiet" onClick={() => (shown.value *= 2)}>
          {t("action.more")} ({numberText(items.length - shown.value)})
        </Button>
      )}
    </>
  );
}
