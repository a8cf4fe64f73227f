// Setting the terms of an online game: an invitation, a challenge, or a seek with its own clock.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { ColorChoice } from "../../components/choices";
import { randomId } from "../../device/random";
import { playerText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { pathTo } from "../../navigation/paths";
import { navigate } from "../../navigation/router";
import { connection, send } from "../../online/connection";
import { seek } from "../../online/seeking";
import { seekSlowGame } from "../../online/slow-seeks";
import { Refusal } from "../../refusal";
import { type ColorWish, isSlow } from "../../terms";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { Field, type Fields, Form } from "../../ui/Form";
import { chosenTerms, TermsChoice, useClockChoice } from "./terms-choice";

interface Props {
  kind: "create" | "challenge" | "seek";
  /** Whom to challenge, if that is known. */
  name?: string;
}

export function InviteDialog({
  kind,
  name,
  onClose,
}: Props & { onClose: () => void }): JSX.Element {
  const [color, setColor] = useState<ColorWish>("random");
  const [clockFields, readClock] = useClockChoice();
  const title = name ? t("challenge.named", { name: playerText(name) }) : t(`invite.${kind}`);

  const submit = async (field: Fields): Promise<void> => {
    const terms = chosenTerms(readClock(field));
    if (connection.value === "lost") throw new Refusal("unreachable");

    if (kind === "seek") {
      if (isSlow(terms)) await seekSlowGame(terms);
      else seek(terms);
    } else {
      const how =
        kind === "challenge" ? { type: kind, name: name ?? field("name").trim() } : { type: kind };
      const { game } = await send({ ...how, ...terms, color, key: randomId() });
      navigate(pathTo("game", game));
    }
    onClose();
  };

  return (
    <Dialog title={title} onClose={onClose}>
      <Form action={t(`invite.${kind}.go`)} onSubmit={submit}>
        {kind === "challenge" && !name && <Field label={t("invite.whom")} name="name" />}
        <TermsChoice />
        {clockFields}
        {kind !== "seek" && (
          <ColorChoice value={color} variant={chosenTerms(null)} onChange={setColor} />
        )}
      </Form>
    </Dialog>
  );
}

export function InviteButton(props: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const icon = ({ create: "link", challenge: "person", seek: "clock" } as const)[props.kind];

  return (
    <>
      <Button icon={icon} onClick={() => setOpen(true)}>
        {t(`invite.${props.kind}`)}
      </Button>
      {isOpen && <InviteDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
