// What a moderator or a teacher has done to the account. The server tells it until it is dismissed.
import { computed, signal } from "@preact/signals";

import type { AccountNotice, ServerEvent } from "../api/messages";
import { connection, follow } from "./connection";
import { isAtOwnGame } from "./games";
import { requestAsMe } from "./session";

const notices = signal<AccountNotice[]>([]);

/** The oldest. It waits while the player is in a game, whose controls it would push away. */
export const nextNotice = computed(() =>
  connection.value === "open" && !isAtOwnGame.value ? notices.value[0] : undefined,
);

function without(id: string): AccountNotice[] {
  return notices.value.filter((notice) => notice.id !== id);
}

/** If the server does not hear of this, it tells the notice again on the next connection. */
export function dismissNotice({ id }: AccountNotice): void {
  notices.value = without(id);
  requestAsMe("DELETE", `me/notices/${encodeURIComponent(id)}`).catch(() => null);
}

function heard(event: ServerEvent): void {
  if (event.type === "notice") notices.value = [...without(event.notice.id), event.notice];
}

export function startAccountNotices(): void {
  follow({ connected: () => null, heard });
  connection.subscribe((state) => {
    if (state !== "open") notices.value = [];
  });
}
