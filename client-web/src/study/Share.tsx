// Passing a game or a position on, as a link or as a file.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

import { t } from "../i18n/words";
import { base } from "../navigation/router";
import { Button } from "../ui/controls";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { Downloads, type DownloadsProps } from "./records/parts";

type Props = DownloadsProps & { link: string; children?: ComponentChildren };

export function ShareButton({ link, children, ...file }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="download" onClick={() => setOpen(true)}>
        {t("study.share")}
      </Button>
      {isOpen && (
        <Dialog title={t("study.shareTitle")} onClose={() => setOpen(false)}>
          <CopyField label={t("study.link")} text={new URL(link, base).href} />
          <Downloads {...file} />
          {children}
        </Dialog>
      )}
    </>
  );
}
