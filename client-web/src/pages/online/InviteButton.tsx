// Setting the terms of an online game: an invitation, a challenge, or a seek with its own clock.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Terms, TimeControl } from "../../api/messages";
import { ColorChoice, VariantChoice } from "../../components/choices";
import { randomId } from "../../device/random";
import { setting, settings } from "../../device/settings";
import { t } from "../../i18n/words";
import { clockRange } from "../../limits";
import { pathTo } from "../../navigation/paths";
import { navigate } from "../../navigation/router";
import { connection, send } from "../../online/connection";
import { seek } from "../../online/seeking";
import { isLoggedIn } from "../../online/session";
import { Refusal } from "../../refusal";
import type { ColorWish } from "../../terms";
import { Button, Switch } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { Field, type Fields, Form } from "../../ui/Form";

export function chosenTerms(clock: TimeControl | null): Terms {
  const { onlineRule: rule, onlineOpening: opening, rated } = settings.value;
  return { rule, opening, clock, rated: rated && isLoggedIn.value };
}

export function TermsChoice(): JSX.Element {
  return (
    <>
      <VariantChoice place="online" />
      <Switch
        label={t("terms.rated")}
        hint={isLoggedIn.value ? undefined : t("error.account_required")}
        checked={chosenTerms(null).rated}
        disabled={!isLoggedIn.value}
        onChange={setting("rated")}
      />
    </>
  );
}

function readClock(field: Fields): TimeControl {
  const numberIn = (name: string): number => Number(field(name).replace(",", "."));
  const initial_s = Math.round(numberIn("minutes") * 60);
  const increment_s = numberIn("increment");

  const { shortestS, longestS, longestIncrementS } = clockRange;
  const isInitialSound = initial_s >= shortestS && initial_s <= longestS;
  const isIncrementSound = increment_s >= 0 && increment_s <= longestIncrementS;
  if (!isInitialSound || !isIncrementSound || increment_s % 1 !== 0) throw new Refusal("bad_clock");
  return { initial_s, increment_s };
}

function ClockFields(): JSX.Element {
  const { initial_s, increment_s } = settings.peek().clock;
  return (
    <div class="columns always">
      <Field
        label={t("terms.minutes")}
        name="minutes"
        inputMode="decimal"
        defaultValue={String(initial_s / 60)}
      />
      <Field
        label={t("terms.increment")}
        name="increment"
        inputMode="numeric"
        defaultValue={String(increment_s)}
      />
    </div>
  );
}

interface Props {
  kind: "create" | "challenge" | "seek";
  /** Whom to challenge, if that is known. */
  name?: string;
}

function TermsForm({ kind, name, onDone }: Props & { onDone: () => void }): JSX.Element {
  const [color, setColor] = useState<ColorWish>("random");
  const { hasClock } = settings.value;

  const submit = async (field: Fields): Promise<void> => {
    const terms = chosenTerms(hasClock ? readClock(field) : null);
    if (terms.clock && "initial_s" in terms.clock) setting("clock")(terms.clock);
    if (connection.value === "lost") throw new Refusal("unreachable");

    if (kind === "seek") {
      seek(terms);
    } else {
      const how =
        kind === "challenge" ? { type: kind, name: field("name").trim() } : { type: kind };
      const { game } = await send({ ...how, ...terms, color, key: randomId() });
      navigate(pathTo("game", game));
    }
    onDone();
  };

  return (
    <Form action={t(`invite.${kind}.go`)} onSubmit={submit}>
      {kind === "challenge" && <Field label={t("invite.whom")} name="name" defaultValue={name} />}
      <TermsChoice />
      <Switch label={t("terms.clock")} checked={hasClock} onChange={setting("hasClock")} />
      {hasClock && <ClockFields />}
      {kind !== "seek" && (
        <ColorChoice value={color} variant={chosenTerms(null)} onChange={setColor} />
      )}
    </Form>
  );
}

export function InviteButton(props: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const title = t(`invite.${props.kind}`);
  const icon = ({ create: "link", challenge: "person", seek: "clock" } as const)[props.kind];

  return (
    <>
      <Button icon={icon} onClick={() => setOpen(true)}>
        {title}
      </Button>
      {isOpen && (
        <Dialog title={title} onClose={close}>
          <TermsForm {...props} onDone={close} />
        </Dialog>
      )}
    </>
  );
}
