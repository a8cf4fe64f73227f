// The replies that were played, in a list and as marks for the board.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { ExplorerReply } from "../../api/messages";
import type { Mark } from "../../board/Picture";
import { moveName, numberText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { repliesListed, repliesMarked } from "../../limits";
import type { Move } from "../../terms";
import { Button } from "../../ui/controls";
import { gamesText, resultsText, shortCount } from "./wording";

/** Of the games that have a result, in per cent. Undefined if none has. */
function sharesOf({ black, white, draws }: ExplorerReply): Mark["shares"] {
  const all = black + white + draws;
  return all > 0 ? { black: (100 * black) / all, white: (100 * white) / all } : undefined;
}

function replyWords(reply: ExplorerReply): string {
  return [gamesText(reply.games), resultsText(reply)].filter(Boolean).join(": ");
}

export function replyMarks(replies: ExplorerReply[]): Mark[] {
  const onBoard = replies.filter(({ at }) => at !== "pass").slice(0, repliesMarked);
  return onBoard.map((reply) => ({
    at: reply.at,
    kind: "played",
    label: shortCount(reply.games),
    shares: sharesOf(reply),
    words: replyWords(reply),
  }));
}

function ResultBar({ reply }: { reply: ExplorerReply }): JSX.Element | null {
  const shares = sharesOf(reply);
  if (!shares) return null;

  const narrowestWithText = 20;
  const part = (name: string, share: number): JSX.Element => (
    <span class={name} style={{ flexGrow: share }}>
      {share >= narrowestWithText && `${Math.round(share)}%`}
    </span>
  );
  return (
    <span class="result-bar" aria-hidden="true">
      {part("black", shares.black)}
      {part("drawn", Math.max(100 - shares.black - shares.white, 0))}
      {part("white", shares.white)}
    </span>
  );
}

interface Props {
  replies: ExplorerReply[];
  onPlay: (move: Move) => void;
}

export function Replies({ replies, onPlay }: Props): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? replies : replies.slice(0, repliesListed);

  const item = (reply: ExplorerReply): JSX.Element => {
    const name = moveName(reply.at);
    const words = replyWords(reply);
    return (
      <li>
        <button title={words} onClick={() => onPlay(reply.at)}>
          <strong>{name}</strong> <span class="unseen">{words}</span>
          <span class="count" aria-hidden="true">
            {numberText(reply.games)}
          </span>
          <ResultBar reply={reply} />
        </button>
      </li>
    );
  };
  return (
    <>
      <ol class="choices replies" aria-label={t("search.replies")}>
        {shown.map(item)}
      </ol>
      {shown.length < replies.length && (
        <Button look="quiet" onClick={() => setShowsAll(true)}>
          {t("search.allReplies", { count: replies.length })}
        </Button>
      )}
    </>
  );
}
