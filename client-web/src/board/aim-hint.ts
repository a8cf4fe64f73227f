// Tells a newcomer at a touch screen that the first tap only aims, until they have placed a stone.
import { Stored } from "../device/stored";
import { t } from "../i18n/words";
import { notice, notify } from "../ui/notices";

const hasTappedTwice = new Stored("has-tapped-twice", false, (found) => typeof found === "boolean");
const hintText = (): string => t("board.tapAgain");

export function showAimHint(): void {
  if (!hasTappedTwice.value) notify(hintText);
}

export function retireAimHint(): void {
  if (!hasTappedTwice.value) hasTappedTwice.value = true;
  if (notice.value?.text === hintText) notice.value = null;
}
