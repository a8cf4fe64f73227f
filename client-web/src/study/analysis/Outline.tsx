// The tree as a book would print it.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { StoneIcon } from "../../components/players";
import { moveName } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { colorOfPly } from "../../terms";
import type { Row } from "../studies/module";
import type { Editing } from "./editing";

/** Deeper variations are indented no further, or they would have no room. */
const deepestIndent = 8;

function itemText({ items, ply, setUp }: Row, index: number): JSX.Element {
  const move = items[index]?.move;
  if (!move) return <>{t("editor.setUpPosition")}</>;

  return (
    <>
      <small>{ply + index - setUp}</small> <StoneIcon color={colorOfPly(ply + index - 1)} />{" "}
      {moveName(move)}
    </>
  );
}

function rowContents(row: Row, here: number): JSX.Element | JSX.Element[] {
  const [first, ...rest] = row.items;
  if (row.kind === "open") {
    return row.items.map(({ node, gist }, index) => (
      <>
        <button data-node={node} aria-current={node === here} tabIndex={node === here ? 0 : -1}>
          {itemText(row, index)}
        </button>
        {gist && <span class="gist">{gist}</span>}
      </>
    ));
  }

  const sequel = `${rest.map(({ move }) => moveName(move ?? "")).join(" ")} …`;
  return (
    <button class={row.kind} data-node={first?.node} tabIndex={-1}>
      {row.kind === "preview" ? itemText(row, 0) : t("editor.folded", { count: row.leftOut })}
      {row.kind === "preview" && <span class="gist"> {first?.gist || sequel}</span>}
    </button>
  );
}

/** Only the current move is a tab stop; the editor's keys reach the others. */
export function Outline({ editing }: { editing: Editing }): JSX.Element {
  const { rows, node } = editing.view;
  const list = useRef<HTMLOListElement>(null);

  useLayoutEffect(() => {
    const box = list.current;
    const current = box?.querySelector<HTMLElement>("[aria-current=true]");
    if (!box) return;

    const top = current?.offsetTop ?? 0;
    const bottom = top + (current?.offsetHeight ?? 0);
    const isInSight = top >= box.scrollTop && bottom <= box.scrollTop + box.clientHeight;
    if (!isInSight) box.scrollTo(0, (top + bottom - box.clientHeight) / 2);
  }, [node]);

  const choose = ({ target }: MouseEvent): void => {
    const chosen = (target as Element).closest("button")?.dataset.node;
    if (chosen) editing.goToNode(Number(chosen));
  };

  if (rows.length === 0) return <p class="outline gist">{t("editor.noMoves")}</p>;
  return (
    <ol
      ref={list}
      class="outline"
      tabIndex={0}
      aria-label={t("replay.moves")}
      onClick={choose}
      data-repeats
    >
      {rows.map((row) => (
        <li
          class={row.depth > 0 ? "variation" : "main-line"}
          style={{ "--depth": Math.min(row.depth, deepestIndent) }}
        >
          {rowContents(row, node)}
        </li>
      ))}
    </ol>
  );
}
