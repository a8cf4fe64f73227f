// Finding an account.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { type ManagedPlayer, type ManagedPlayers, roles } from "../../api/messages";
import { dateText, numberText, playerText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { longestName } from "../../limits";
import { pathTo } from "../../navigation/paths";
import { route } from "../../navigation/router";
import { roleText } from "../../online/roles";
import { choose, chosen } from "../../pages/players/query";
import { Switch } from "../../ui/controls";
import { Field } from "../../ui/Form";
import { Paged } from "../../ui/loading";
import { Card } from "../../ui/Page";
import { Select } from "../../ui/Select";
import { searchDelayMs } from "../limits";
import { pagesOf } from "../requests";
import { Badges } from "./Badges";

const roleOptions = ["", ...roles] as const;

/** Searches once the typing pauses. */
function SearchField({ search }: { search: string }): JSX.Element {
  const [typed, setTyped] = useState(search);
  useEffect(() => setTyped((text) => (text.trim() === search ? text : search)), [search]);
  useEffect(() => {
    if (typed.trim() === search) return;
    const timer = setTimeout(() => choose({ search: typed.trim() }), searchDelayMs);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <Field
      label={t("managed.search")}
      type="search"
      maxLength={longestName}
      value={typed}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
    />
  );
}

function AccountRow(player: ManagedPlayer): JSX.Element {
  const { name, points, last_seen_at } = player;
  return (
    <li key={name}>
      <a class="row" href={pathTo("adminAccount", name)}>
        <div>
          <span>
            <strong>{playerText(name)}</strong> <Badges {...player} />
          </span>
          <small>
            {t("managed.summary", { points: numberText(points), seen: dateText(last_seen_at) })}
          </small>
        </div>
      </a>
    </li>
  );
}

export function AccountList(): JSX.Element {
  const search = route.value.query.get("search") ?? "";
  const role = chosen("role", roleOptions);
  const guests = chosen("guests", ["", "true"]) === "true";
  const query = { search: search || null, role: role || null, guests };
  const load = pagesOf("players", (page: ManagedPlayers) => page.players, query);

  return (
    <Card>
      <div class="filters">
        <SearchField search={search} />
        <Select
          label={t("managed.role")}
          options={roleOptions}
          value={role}
          wording={(it) => (it ? roleText(it) : t("profile.all"))}
          onChange={(it) => choose({ role: it })}
        />
      </div>
      <Switch
        label={t("managed.showGuests")}
        checked={guests}
        onChange={(isOn) => choose({ guests: isOn ? "true" : "" })}
      />
      <Paged key={JSON.stringify(query)} load={load} whenEmpty={t("managed.none")}>
        {(players) => <ul class="rows">{players.map(AccountRow)}</ul>}
      </Paged>
    </Card>
  );
}
