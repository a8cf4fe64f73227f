// Tells the player of a rename, a mute, a voided win or a new role.
import type { JSX } from "preact";

import type { AccountNotice } from "../api/messages";
import { dateText } from "../i18n/wording";
import { t, tOr } from "../i18n/words";
import { dismissNotice, nextNotice } from "../online/account-notices";
import { roleText } from "../online/roles";
import { Button } from "../ui/controls";

function noticeText({ kind, detail, until }: AccountNotice): string {
  const values = { name: detail, role: roleText(detail), until: dateText(until ?? 0, "short") };
  return tOr(`notice.${kind}`, t("notice.other"), values);
}

export function AccountNoticeBanner(): JSX.Element | null {
  const notice = nextNotice.value;
  if (!notice) return null;

  const reason = notice.kind === "muted" && notice.detail;
  return (
    <div class="banner lasting">
      <p>
        {noticeText(notice)}
        {reason && <small>{t("notice.reason", { reason })}</small>}
      </p>
      <Button onClick={() => dismissNotice(notice)}>{t("notice.dismiss")}</Button>
    </div>
  );
}
