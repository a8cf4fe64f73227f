// Links to the studies on this device.
import { pathTo } from "../../navigation/paths";

/** `link` is to a position on the analysis board. Without one, the study opens at its start. */
export function studyLink(id: string, link = ""): string {
  const [, fields] = link.split("#");
  return `${pathTo("analysis")}#study=${id}${fields ? `&${fields}` : ""}`;
}
