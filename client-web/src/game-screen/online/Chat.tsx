// A game's chat: beside the board where there is room, and behind a button where there is none.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { BlockButton } from "../../components/BlockButton";
import { isHouseBot } from "../../components/players";
import { reportable, ReportDialog } from "../../components/ReportDialog";
import { dateText, playerText } from "../../i18n/wording";
import { explain, t } from "../../i18n/words";
import { longestChat, muteCheckMs } from "../../limits";
import { say, unsentChat } from "../../online/chat";
import { setMuted } from "../../online/games";
import type { LiveGame } from "../../online/live-game";
import { useServerInfo } from "../../online/server-info";
import { identity } from "../../online/session";
import { opposite } from "../../terms";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { restoreDrafts } from "../../ui/drafts";
import { useMedia, useNow } from "../../ui/hooks";
import type { Seated } from "./status";

const roomForChat = "(min-width: 900px) and (min-height: 700px) and (min-aspect-ratio: 1/1)";

function Lines({ state, chat, isMuted }: LiveGame): JSX.Element {
  const unsent = unsentChat.value.filter(({ game }) => game === state.game);
  const log = useRef<HTMLDivElement>(null);
  useEffect(() => {
    log.current?.scrollTo(0, log.current.scrollHeight);
  }, [chat, isMuted, unsent.length]);

  return (
    <div ref={log} class="lines" role="log" tabIndex={0} aria-label={t("chat.title")}>
      {(isMuted ? [] : chat).map(({ from, text, channel }) => (
        <p class={channel}>
          <strong>{playerText(from)}</strong> <bdi>{text}</bdi>
        </p>
      ))}
      {unsent.map(({ text }) => (
        <p>
          <bdi>{text}</bdi> <small>{t("chat.sending")}</small>
        </p>
      ))}
    </div>
  );
}

function Composer({ live, mine }: Seated): JSX.Element {
  const [draft, setDraft] = useState("");
  const [failure, setFailure] = useState<unknown>(null);
  const label = t(mine ? "chat.say" : "chat.sayToSpectators");
  useEffect(restoreDrafts, []);

  const submit = (event: Event): void => {
    event.preventDefault();
    const text = draft.trim();
    if (!text) return;

    setDraft("");
    setFailure(null);
    say(live.state.game, text).catch((error: unknown) => {
      setDraft((typedSince) => typedSince || text);
      setFailure(error);
    });
  };

  return (
    <form onSubmit={submit}>
      {failure !== null && (
        <small class="bad" role="alert">
          {explain(failure)}
        </small>
      )}
      <div class="inline-field">
        <input
          aria-label={label}
          placeholder={label}
          maxLength={longestChat}
          value={draft}
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        />
        <button class="button">{t("chat.send")}</button>
      </div>
    </form>
  );
}

/** Why the player cannot chat, if they cannot. */
function useSilence({ chatRefusal }: LiveGame): string | null {
  const until = identity.value?.muted_until;
  useNow(!!until, muteCheckMs);

  if (chatRefusal) return explain(chatRefusal);
  if (!until || Date.parse(until) <= Date.now()) return null;
  return t("notice.muted", { until: dateText(until, "short") });
}

interface RoomProps extends Seated {
  /** Missing if there is nobody to report. */
  onReport?: () => void;
}

function Room({ live, mine, onReport }: RoomProps): JSX.Element {
  const silence = useSilence(live);
  const { state, isMuted } = live;
  const opponent = mine && !state.computer ? state[opposite(mine)] : null;

  return (
    <div class="chat">
      <div class="chat-tools">
        <span class="label">{t("chat.title")}</span>
        <Button look="quiet" onClick={() => setMuted(state.game, !isMuted)}>
          {t(isMuted ? "chat.unmute" : "chat.mute")}
        </Button>
        {opponent && !isHouseBot(opponent) && <BlockButton look="quiet" name={opponent} />}
        {onReport && (
          <Button look="quiet" onClick={onReport}>
            {t("report.action")}
          </Button>
        )}
      </div>
      <Lines {...live} />
      {silence ? <p class="note">{silence}</p> : <Composer live={live} mine={mine} />}
    </div>
  );
}

function PlacedRoom({ onReport, ...seated }: RoomProps): JSX.Element {
  const hasRoom = useMedia(roomForChat);
  const [isOpen, setOpen] = useState(false);
  const [lastRead, setLastRead] = useState<number | null>();
  const last = seated.live.chat.filter(({ from }) => from !== identity.value?.name).at(-1);
  const unread = last?.number === lastRead ? undefined : last;
  useEffect(() => {
    if (isOpen || hasRoom) setLastRead(last?.number);
  }, [isOpen, hasRoom, last]);
  if (hasRoom) return <Room {...seated} onReport={onReport} />;

  const leaveToReport = (): void => {
    setOpen(false);
    onReport?.();
  };

  return (
    <div class={unread ? "chat-button unread" : "chat-button"}>
      <Button icon="chat" onClick={() => setOpen(true)}>
        {t("chat.title")}
      </Button>
      <p class="unseen" aria-live="polite">
        {unread && `${playerText(unread.from)}: ${unread.text}`}
      </p>
      {isOpen && (
        <Dialog title={t("chat.title")} onClose={() => setOpen(false)}>
          <Room {...seated} onReport={onReport && leaveToReport} />
        </Dialog>
      )}
    </div>
  );
}

/** The chat, and with or without it a way to report those who play or have spoken. */
export function Chat(seated: Seated): JSX.Element | null {
  const { value: info, failure } = useServerInfo();
  const [isReporting, setReporting] = useState(false);
  if (info === undefined && failure === undefined) return null;

  const { state, chat } = seated.live;
  const names = reportable([state.black, state.white, ...chat.map(({ from }) => from)]);
  const onReport = names.length > 0 ? (): void => setReporting(true) : undefined;
  const hasChat = info?.chat !== false;

  return (
    <>
      {hasChat && <PlacedRoom {...seated} onReport={onReport} />}
      {!hasChat && onReport && (
        <div class="chat-button">
          <Button icon="alert" onClick={onReport}>
            {t("report.action")}
          </Button>
        </div>
      )}
      {isReporting && (
        <ReportDialog names={names} game={state.game} onClose={() => setReporting(false)} />
      )}
    </>
  );
}
