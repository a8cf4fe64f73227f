// A list of studies on the server, each a link to its page.
import type { JSX } from "preact";

import type { Study } from "../../api/messages";
import { pathTo } from "../../navigation/paths";
import { studyText } from "./wording";

export function StudyRows({ studies }: { studies: Study[] }): JSX.Element {
  return (
    <ul class="rows">
      {studies.map((study) => (
        <li key={study.id}>
          <a class="row" href={pathTo("sharedStudy", study.id)}>
            <div>
              <strong>
                <bdi>{study.name}</bdi>
              </strong>
              <small>{studyText(study)}</small>
            </div>
          </a>
        </li>
      ))}
    </ul>
  );
}
