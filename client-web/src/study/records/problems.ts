// What was wrong with a record file, in the player's language.
import { t, tOr } from "../../i18n/words";
import type { Problem } from "./reading";

export function problemText({ cause, game, line, text, message }: Problem): string {
  const sentence = tOr(`cause.${cause}`, "", { text: text ?? "" });
  if (!sentence) return message;

  const place = [game && t("records.game", { game }), line && t("records.line", { line })];
  const said = [place.filter(Boolean).join(", "), sentence].filter(Boolean).join(": ");
  return `${said.charAt(0).toUpperCase()}${said.slice(1)}.`;
}
