// A player's turn: what they can do, and the proposal that they are putting together.
import type { Mark } from "../../board/Picture";
import { Stored } from "../../device/stored";
import { gameText } from "../../engine/module";
import { pointsLike } from "../../engine/openings";
import { judge } from "../../engine/rules";
import { t } from "../../i18n/words";
import { draftsKept } from "../../limits";
import type { Action, Game, Point } from "../../terms";
import { notify, notifyRefusal } from "../../ui/notices";

export interface Acting {
  game: Game;
  /** Tells the player if the action is refused. */
  act: (action: Action) => void;
  /** The points marked so far, or null unless the player is proposing. */
  draft: Point[] | null;
  setDraft: (points: Point[] | null) => void;
}

interface Draft {
  /** The game's id and its position. */
  key: string;
  points: Point[];
}

/** The newest first. One stays after it is sent, so that a refusal or an undo loses nothing. */
const drafts = new Stored<Draft[]>("draft-proposals", [], (found) =>
  found.every(({ points }) => points.every((point) => /^[a-o](1[0-5]|[1-9])$/.test(point))),
);

/** `act` may throw a `Refusal`. */
export function actingIn(id: string, game: Game, act: (action: Action) => void): Acting {
  const { proposals, openChoices } = judge(game);
  const key = `${id} ${gameText(game)}`;
  const mustPropose = proposals > 0 && openChoices.length === 0;
  const kept = proposals > 0 ? drafts.value.find((draft) => draft.key === key) : undefined;

  return {
    game,
    act(action): void {
      try {
        act(action);
      } catch (error) {
        notifyRefusal(error);
      }
    },
    draft: kept?.points ?? (mustPropose ? [] : null),
    setDraft(points): void {
      const others = drafts.value.filter((draft) => draft.key !== key);
      drafts.value = points ? [{ key, points }, ...others].slice(0, draftsKept) : others;
    },
  };
}

/** The draft's points, and those that their symmetry rules out. */
export function draftMarks({ game, draft }: Acting): Mark[] {
  return (draft ?? []).flatMap((point) =>
    pointsLike(game, point).map((at): Mark =>
      at === point
        ? { at, kind: "pending", words: t("board.pending") }
        : { at, kind: "alike", words: t("board.alike", { point }) },
    ),
  );
}

function toggle({ game, setDraft }: Acting, draft: Point[], point: Point): void {
  if (draft.includes(point)) return setDraft(draft.filter((at) => at !== point));

  const twin = pointsLike(game, point).find((at) => draft.includes(at));
  if (twin) notify(() => t("proposal.alike", { point, twin }), "error");
  else if (draft.length >= judge(game).proposals) notify(() => t("proposal.full"), "error");
  else setDraft([...draft, point]);
}

/** What a tap on the board does, or null while a decision is due that the board cannot make. */
export function pickerOf(acting: Acting): ((point: Point) => void) | null {
  const { game, act, draft } = acting;
  if (!draft) return judge(game).isDecision ? null : (move): void => act({ move });

  return (point) => {
    try {
      toggle(acting, draft, point);
    } catch (error) {
      notifyRefusal(error);
    }
  };
}
