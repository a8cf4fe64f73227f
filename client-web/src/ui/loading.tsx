// Things that take a moment to arrive, and may not.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { explain, t } from "../i18n/words";
import { mayPass } from "../refusal";
import { Button } from "./controls";
import { notifyRefusal } from "./notices";

export interface Loading<T> {
  value?: T;
  failure?: unknown;
  reload: () => void;
}

/**
 * Loads afresh whenever `key` changes. When `cue` changes or the network comes back it loads again,
 * and the earlier value stays meanwhile. It also outlasts a failure that may pass, so that a dropped
 * connection takes no form from the screen.
 */
export function useLoaded<T>(key: string, load: () => Promise<T>, cue = ""): Loading<T> {
  const [outcome, setOutcome] = useState<{ key: string; value?: T; failure?: unknown }>({ key });
  const [attempts, setAttempts] = useState(0);
  const reload = (): void => setAttempts((count) => count + 1);

  useEffect(() => {
    let isWanted = true;
    const fail = (failure: unknown): void =>
      setOutcome((last) => ({ ...(last.key === key && mayPass(failure) && last), key, failure }));
    load().then(
      (value) => isWanted && setOutcome({ key, value }),
      (failure: unknown) => isWanted && fail(failure),
    );
    addEventListener("online", reload);
    return () => {
      isWanted = false;
      removeEventListener("online", reload);
    };
  }, [key, cue, attempts]);

  return outcome.key === key ? { ...outcome, reload } : { reload };
}

export function Waiting({ text = t("state.loading") }: { text?: string }): JSX.Element {
  return (
    <p class="empty waiting" role="status">
      <span class="spinner" />
      {text}
    </p>
  );
}

interface LoadedProps<T> {
  from: Loading<T>;
  children: (value: T) => ComponentChildren;
}

export function Loaded<T>({ from, children }: LoadedProps<T>): JSX.Element {
  if (from.value !== undefined) return <>{children(from.value)}</>;
  if (from.failure === undefined) return <Waiting />;

  return (
    <div class="empty">
      <p role="alert">{explain(from.failure)}</p>
      <Button onClick={from.reload}>{t("action.retry")}</Button>
    </div>
  );
}

export interface Slice<Item> {
  items: Item[];
  next: string | null;
}

export interface PagedProps<Item> {
  load: (cursor: string | null) => Promise<Slice<Item>>;
  whenEmpty: string;
  children: (items: Item[]) => ComponentChildren;
}

interface SliceProps<Item> extends Omit<PagedProps<Item>, "load"> {
  slice: Slice<Item>;
  onMore: () => void;
}

export function SliceView<Item>(props: SliceProps<Item>): JSX.Element {
  const { slice, whenEmpty, onMore, children } = props;
  return (
    <>
      {slice.items.length === 0 ? <p class="empty">{whenEmpty}</p> : children(slice.items)}
      {slice.next !== null && (
        <Button look="quiet" onClick={onMore}>
          {t("action.more")}
        </Button>
      )}
    </>
  );
}

/** A list that grows on request. Give it a `key` that changes with the list. */
export function Paged<Item>({ load, ...view }: PagedProps<Item>): JSX.Element {
  const first = useLoaded("", () => load(null));
  const [grown, setGrown] = useState<Slice<Item> | null>(null);

  const show = (slice: Slice<Item>): JSX.Element => {
    const grow = ({ items, next }: Slice<Item>): void =>
      setGrown({ items: [...slice.items, ...items], next });
    const onMore = (): void => void load(slice.next).then(grow, notifyRefusal);
    return <SliceView {...view} slice={slice} onMore={onMore} />;
  };
  return <Loaded from={first}>{(slice) => show(grown ?? slice)}</Loaded>;
}
