// A teacher's list of their pupils.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { ClubMember } from "../../api/messages";
import { t } from "../../i18n/words";
import { pathTo } from "../../navigation/paths";
import { Icon } from "../../ui/Icon";
import { Loaded, type Loading } from "../../ui/loading";
import type { ClubProps } from "../parts";
import { linkToView } from "../views";
import { PupilDialog } from "./PupilDialog";

function NoPupils(): JSX.Element {
  return (
    <div class="card empty">
      <p>{t("class.empty")}</p>
      <a href={pathTo("teachers")}>{t("help.teachers")}</a>
    </div>
  );
}

export function Pupils(props: ClubProps & { pupils: Loading<ClubMember[]> }): JSX.Element {
  const { club, pupils, onChange } = props;
  const [managed, setManaged] = useState<ClubMember | null>(null);

  const tile = (pupil: ClubMember): JSX.Element => (
    <li key={pupil.name}>
      <button type="button" class="tile" aria-haspopup="dialog" onClick={() => setManaged(pupil)}>
        <strong>
          <bdi>{pupil.real_name}</bdi>
        </strong>
        <small>
          {pupil.name} {pupil.online && <span class="badge accent">{t("pupil.online")}</span>}{" "}
          {!pupil.card && <span class="badge">{t("pupil.noCard")}</span>}
        </small>
      </button>
    </li>
  );

  return (
    <>
      <div class="buttons">
        <a class="button primary" href={linkToView(club, "roster")}>
          <Icon name="plus" />
          {t("roster.title")}
        </a>
        {Boolean(pupils.value?.length) && (
          <a class="button" href={linkToView(club, "cards")}>
            {t("cards.title")}
          </a>
        )}
      </div>
      <Loaded from={pupils}>
        {(all) => (all.length === 0 ? <NoPupils /> : <ul class="pupils">{all.map(tile)}</ul>)}
      </Loaded>
      {managed && (
        <PupilDialog
          club={club}
          pupil={managed}
          onChange={onChange}
          onClose={() => setManaged(null)}
        />
      )}
    </>
  );
}
