// The player's clubs and classes, and the ways to get another.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Club, MadeClub } from "../api/messages";
import { WithLogin } from "../components/WithLogin";
import { randomId } from "../device/random";
import { t } from "../i18n/words";
import { pathTo } from "../navigation/paths";
import { navigate } from "../navigation/router";
import { hasRole } from "../online/roles";
import { isPupil, requestAsMe } from "../online/session";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Field, type Fields, Form } from "../ui/Form";
import { Loaded, useLoaded } from "../ui/loading";
import { Card, Page } from "../ui/Page";
import { handoutsOf } from "./class/handouts";
import { JoinForm } from "./JoinPage";
import { sizeText } from "./parts";
import { fetchClubs } from "../online/clubs";

type Kind = "club" | "class";

function NewClubDialog({ kind, onClose }: { kind: Kind; onClose: () => void }): JSX.Element {
  // With the same key, a second try after a lost answer finds the club of the first.
  const [key] = useState(randomId);

  const make = async (field: Fields): Promise<void> => {
    const wanted = { name: field("name").trim(), class: kind === "class", key };
    const { id } = await requestAsMe<MadeClub>("POST", "clubs", wanted);
    navigate(pathTo("club", id));
  };
  return (
    <Dialog title={t(`${kind}.new`)} onClose={onClose}>
      <p>{t(`${kind}.new.text`)}</p>
      <Form action={t(`${kind}.new.go`)} onSubmit={make}>
        <Field label={t(`${kind}.name`)} name="name" autocomplete="off" autocapitalize="words" />
      </Form>
    </Dialog>
  );
}

function NewClubButton({ kind }: { kind: Kind }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        icon="plus"
        look={kind === "class" ? "primary" : "plain"}
        onClick={() => setOpen(true)}
      >
        {t(`${kind}.new`)}
      </Button>
      {isOpen && <NewClubDialog kind={kind} onClose={() => setOpen(false)} />}
    </>
  );
}

function ClubRow({ club }: { club: Club }): JSX.Element {
  return (
    <li>
      <a class="row" href={pathTo("club", club.id)}>
        <div>
          <strong>{club.name}</strong>
          <small>{sizeText(club)}</small>
          {handoutsOf(club.id).length > 0 && <small class="bad">{t("cards.waiting")}</small>}
        </div>
        {club.class && <span class="badge">{t("class.badge")}</span>}
        {!club.class && club.owner && <span class="badge">{t("club.owner")}</span>}
      </a>
    </li>
  );
}

function OwnClubs(): JSX.Element {
  const clubs = useLoaded("", fetchClubs);
  const rows = (all: Club[]): JSX.Element =>
    all.length === 0 ? (
      <p class="empty">{t("club.none")}</p>
    ) : (
      <ul class="rows">
        {all.map((club) => (
          <ClubRow key={club.id} club={club} />
        ))}
      </ul>
    );
  const list = (
    <Card>
      <Loaded from={clubs}>{rows}</Loaded>
    </Card>
  );
  if (isPupil.value) return <Page title={t("page.classes")}>{list}</Page>;

  const buttons = (
    <div class="buttons">
      {hasRole("teacher") && <NewClubButton kind="class" />}
      <NewClubButton kind="club" />
    </div>
  );
  return (
    <Page title={t("page.clubs")} aside={buttons}>
      {list}
      <Card title={t("join.title")}>
        <JoinForm />
      </Card>
      <small>
        {t(hasRole("teacher") ? "class.forTeachers" : "class.askHost")}{" "}
        <a href={pathTo("teachers")}>{t("help.teachers")}</a>
      </small>
    </Page>
  );
}

export function ClubsPage(): JSX.Element {
  return (
    <WithLogin title={t("page.clubs")} text={t("club.needsLogin")}>
      <OwnClubs />
    </WithLogin>
  );
}
