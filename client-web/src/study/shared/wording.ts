// A study on the server, in words.
import type { Study } from "../../api/messages";
import { dateText } from "../../i18n/wording";
import { t } from "../../i18n/words";

/** Such as "ana · 46 moves · 3 May". */
export function studyText({ own, owner, visibility, nodes, changed_at }: Study): string {
  const whose = own ? t(`shared.visibility.${visibility}`) : owner;
  return [whose, t("count.moves", { count: nodes }), dateText(changed_at)].join(" · ");
}
