// Every club and class, for when one has lost its owner or must go.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Club, Clubs } from "../api/messages";
import { t } from "../i18n/words";
import { Segments } from "../ui/controls";
import { Field } from "../ui/Form";
import { Paged } from "../ui/loading";
import { Card } from "../ui/Page";
import { Action } from "./Action";
import { change, pagesOf } from "./requests";

function ClubRow({ club, onDone }: { club: Club; onDone: () => void }): JSX.Element {
  const [pupils, setPupils] = useState<"release" | "delete">("release");
  const { id, name, owners, members } = club;
  const kind = club.class ? "class" : "club";
  const path = `clubs/${encodeURIComponent(id)}`;

  return (
    <li class="row">
      <div>
        <span>
          <strong dir="auto">{name}</strong> <span class="badge">{t(`allClubs.${kind}`)}</span>{" "}
          {owners.length === 0 && <span class="badge bad">{t("allClubs.ownerless")}</span>}
        </span>
        <small>{[t("allClubs.members", { count: members }), ...owners].join(" · ")}</small>
      </div>
      <footer class="buttons">
        <Action
          label={t("allClubs.handOver")}
          subject={name}
          text={t(`allClubs.handOver.${kind}`)}
          work={(field) => change("POST", `${path}/handover`, { name: field("name").trim() })}
          onDone={onDone}
        >
          <Field label={t("allClubs.newOwner")} name="name" autocomplete="off" />
        </Action>
        <Action
          label={t("allClubs.delete")}
          subject={name}
          text={t(`allClubs.delete.${kind}`)}
          isDangerous
          work={() => change("DELETE", club.class ? `${path}?pupils=${pupils}` : path)}
          onDone={onDone}
        >
          {club.class && (
            <Segments
              label={t("allClubs.pupils")}
              options={["release", "delete"]}
              value={pupils}
              wording={(it) => t(`allClubs.pupils.${it}`)}
              onChange={setPupils}
            />
          )}
        </Action>
      </footer>
    </li>
  );
}

export function ClubList(): JSX.Element {
  const [changes, setChanges] = useState(0);
  const row = (club: Club): JSX.Element => (
    <ClubRow key={club.id} club={club} onDone={() => setChanges(changes + 1)} />
  );
  const load = pagesOf("clubs", (page: Clubs) => page.clubs);

  return (
    <Card>
      <Paged key={changes} load={load} whenEmpty={t("allClubs.none")}>
        {(clubs) => <ul class="rows">{clubs.map(row)}</ul>}
      </Paged>
    </Card>
  );
}
