// What only a host can do to an account: give it a role, and let its owner back in.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { type MadePassword, type ResetLink, type Role, roles } from "../../api/messages";
import { dateText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { fetchOwnProfile } from "../../online/own-profile";
import { roleText } from "../../online/roles";
import { linkTo } from "../../online/server-info";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { Select } from "../../ui/Select";
import { Action } from "../Action";
import { change, playerPath } from "../requests";
import type { Target } from "./moderation";

export function ChangeRole({ name, role, onDone }: Target & { role: Role }): JSX.Element {
  const [wanted, setWanted] = useState(role);
  const work = async (): Promise<void> => {
    await change("PUT", playerPath(name, "role"), { role: wanted });
    // The host may have stepped down.
    await fetchOwnProfile();
  };

  return (
    <Action label={t("act.role")} subject={name} text={t("act.role.text")} {...{ work, onDone }}>
      <Select
        label={t("managed.role")}
        options={roles}
        value={wanted}
        wording={roleText}
        onChange={setWanted}
      />
      <p class="note" aria-live="polite">
        {t(`act.role.${wanted}`)}
      </p>
    </Action>
  );
}

interface Secret {
  title: string;
  text: string;
  advice: string;
}

/** The two ways back in. Each makes a secret, which the server shows only once. */
export function Resets({ name }: { name: string }): JSX.Element {
  const [made, setMade] = useState<Secret | null>(null);

  const makeLink = async (): Promise<void> => {
    const { secret, expires_at } = await change<ResetLink>("POST", playerPath(name, "reset-link"));
    const advice = t("act.resetLink.made", { name, until: dateText(expires_at, "short") });
    setMade({ title: t("act.resetLink.title"), text: linkTo("reset", secret), advice });
  };
  const makePassword = async (): Promise<void> => {
    const { password } = await change<MadePassword>("POST", playerPath(name, "password"));
    const advice = t("act.password.made", { name });
    setMade({ title: t("account.newPassword"), text: password, advice });
  };

  return (
    <>
      <Action
        label={t("act.resetLink")}
        subject={name}
        text={t("act.resetLink.text")}
        work={makeLink}
      />
      <Action
        label={t("act.password")}
        subject={name}
        text={t("act.password.text")}
        isDangerous
        work={makePassword}
      />
      {made && (
        <Dialog title={made.title} onClose={() => setMade(null)}>
          <p>{made.advice}</p>
          <CopyField label={made.title} text={made.text} />
        </Dialog>
      )}
    </>
  );
}
