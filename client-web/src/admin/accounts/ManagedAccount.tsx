// One account, with all that the viewer's role lets them do to it.
import type { JSX } from "preact";

import type { ManagedPlayer } from "../../api/messages";
import { dateText, numberText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { pathTo } from "../../navigation/paths";
import { navigate } from "../../navigation/router";
import { hasRole, outranks } from "../../online/roles";
import { account } from "../../online/session";
import { Loaded, useLoaded } from "../../ui/loading";
import { Card, Fact } from "../../ui/Page";
import { playerPath, read } from "../requests";
import { ChangeRole, Resets } from "./access";
import { Badges } from "./Badges";
import { Ban, Mute, PlainAction, Rename } from "./moderation";
import { Wins } from "./Wins";

interface Props {
  player: ManagedPlayer;
  onDone: () => void;
}

function Facts(player: ManagedPlayer): JSX.Element {
  const { name, guest, points, created_at, last_seen_at, muted_until } = player;

  return (
    <Card>
      <Badges {...player} />
      <dl class="facts">
        <Fact label={t("standing.points")}>{numberText(points)}</Fact>
        <Fact label={t("standing.joined")}>{dateText(created_at)}</Fact>
        <Fact label={t("managed.lastSeen")}>{dateText(last_seen_at, "short")}</Fact>
        {muted_until && (
          <Fact label={t("managed.mutedUntil")}>{dateText(muted_until, "short")}</Fact>
        )}
      </dl>
      {!guest && <a href={pathTo("player", name)}>{t("managed.profile")}</a>}
    </Card>
  );
}

function Moderation({ player, onDone }: Props): JSX.Element {
  const target = { name: player.name, onDone };
  const follow = (name: string): void => navigate(pathTo("adminAccount", name), { replace: true });

  return (
    <Card title={t("managed.moderation")}>
      <div class="buttons">
        <Mute {...target} />
        {player.muted_until && <PlainAction kind="unmute" {...target} />}
        {!player.guest && <Rename name={player.name} onRenamed={follow} />}
        {player.banned ? <PlainAction kind="unban" {...target} /> : <Ban {...target} />}
        <PlainAction kind="voidPoints" {...target} />
        {!player.guest && <PlainAction kind="undoRatings" {...target} />}
      </div>
    </Card>
  );
}

function Access({ player: { name, role, pupil }, onDone }: Props): JSX.Element {
  const leave = (): void => navigate(pathTo("adminSection", "accounts"), { replace: true });

  return (
    <Card title={t("managed.access")}>
      <div class="buttons">
        {!pupil && <ChangeRole {...{ name, role, onDone }} />}
        {outranks(role) && <Resets name={name} />}
        {outranks(role) && <PlainAction kind="delete" name={name} onDone={leave} />}
      </div>
    </Card>
  );
}

export function ManagedAccount({ name }: { name: string }): JSX.Element {
  const loading = useLoaded(name, () => read<ManagedPlayer>(playerPath(name)));

  const show = (player: ManagedPlayer): JSX.Element => {
    const props = { player, onDone: loading.reload };
    const mayAct = outranks(player.role);
    const isOwn = player.name === account.value?.name;
    return (
      <>
        <Facts {...player} />
        {!mayAct && !isOwn && <p class="note">{t("error.beyond_role")}</p>}
        {mayAct && <Moderation {...props} />}
        {hasRole("host") && !player.guest && (mayAct || isOwn) && <Access {...props} />}
        <Wins {...props} />
      </>
    );
  };
  return <Loaded from={loading}>{show}</Loaded>;
}
