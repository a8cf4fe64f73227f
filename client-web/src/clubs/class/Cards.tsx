// Login cards to print and cut out, and the making of new ones.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";

import type { Club } from "../../api/messages";
import { LocalLinkNote } from "../../components/LocalLinkNote";
import { t } from "../../i18n/words";
import { navigate } from "../../navigation/router";
import { linkTo, publicRoot } from "../../online/server-info";
import { Button } from "../../ui/controls";
import { confirm } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { Card } from "../../ui/Page";
import { QrCode } from "../../ui/QrCode";
import type { ClubProps } from "../parts";
import { linkToView } from "../views";
import { forgetHandouts, type Handout, handoutsOf, makeCards, makePasswords } from "./handouts";

export function WaitingCardsNote({ club }: { club: Club }): JSX.Element | null {
  if (handoutsOf(club.id).length === 0) return null;
  return (
    <p class="note">
      {t("cards.waiting")} <a href={linkToView(club, "cards")}>{t("cards.show")}</a>
    </p>
  );
}

function LoginCard({ club, handout }: { club: Club; handout: Handout }): JSX.Element {
  const { real_name, name, password, secret } = handout;
  const address = publicRoot.value.replace(/\/$/, "");

  return (
    <li class="login-card">
      <div>
        <strong dir="auto">{real_name}</strong>
        <small>{club.name}</small>
      </div>
      <dl>
        <dt>{t("login.name")}</dt>
        <dd>{name}</dd>
        {password && <dt>{t("login.password")}</dt>}
        {password && <dd>{password}</dd>}
      </dl>
      {secret && <QrCode text={linkTo("card", secret)} label={t("cards.qrCode", { name })} />}
      <small>{t(secret ? "cards.scan" : "cards.type", { address })}</small>
    </li>
  );
}

function Handing({ club, onChange }: ClubProps): JSX.Element {
  const held = handoutsOf(club.id);
  const withoutCode = held.filter(({ secret }) => !secret).map(({ name }) => name);

  const finish = (): void =>
    confirm({
      title: t("cards.done"),
      text: t("cards.done.text"),
      action: t("cards.done.go"),
      onYes: () => {
        forgetHandouts(club.id);
        navigate(linkToView(club, "pupils"), { replace: true });
      },
    });

  return (
    <Card title={t("cards.count", { count: held.length })}>
      <p>{t("cards.once")}</p>
      <LocalLinkNote />
      <div class="buttons">
        <Button look="primary" onClick={() => print()}>
          {t("cards.print")}
        </Button>
        <Button onClick={finish}>{t("cards.done")}</Button>
      </div>
      {withoutCode.length > 0 && (
        <Form
          action={t("cards.addCodes", { count: withoutCode.length })}
          look="plain"
          onSubmit={() => makeCards(club.id, withoutCode).then(onChange)}
        />
      )}
    </Card>
  );
}

function Remaking({ club, onChange }: ClubProps): JSX.Element {
  const newCards = (): Promise<void> => makeCards(club.id).then(onChange);
  const newPasswords = (): Promise<void> =>
    makePasswords(club.id, { route: "passwords", body: {}, count: club.members }).then(onChange);

  return (
    <Card title={t("cards.title")}>
      <p>{t("cards.gone")}</p>
      <div class="columns">
        <Form
          action={t("cards.newCodes")}
          look="plain"
          warning={t("cards.newCodes.text")}
          onSubmit={newCards}
        />
        <Form
          action={t("cards.newPasswords")}
          look="plain"
          warning={t("cards.newPasswords.text")}
          onSubmit={newPasswords}
        />
      </div>
    </Card>
  );
}

export function Cards(props: ClubProps): JSX.Element {
  const { club } = props;
  const held = handoutsOf(club.id);
  // The way here may be from far down a list, and the warning to print them is at the top.
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, []);
  if (held.length === 0) return <Remaking {...props} />;

  return (
    <>
      <div class="on-screen">
        <Handing {...props} />
      </div>
      <ul class="login-cards">
        {held.map((handout) => (
          <LoginCard key={handout.name} club={club} handout={handout} />
        ))}
      </ul>
    </>
  );
}
