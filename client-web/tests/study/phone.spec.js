// A teacher's study and a pupil's exercise, by touch on a small phone and in Malay.
import { makeClass } from "../../../tests/end-to-end/support/classroom.js";
import { keep, sgfOf } from "../../../tests/end-to-end/support/studies.js";
import { PHONE } from "../support/chromium.js";
import { expect, test } from "../support/fixtures.js";
import { appoint, visitAs } from "../support/hosts.js";
import { inspect } from "../support/inspect.js";
import { ms } from "../support/phrases.js";

const MALAY_PHONE = { ...PHONE, locale: "ms-MY" };
const FOURS = sgfOf(
  "AB[hh][ih][jh]AW[hg][ig][aa]PL[B]C[Menang.](;B[kh]C[Empat terbuka];W[lh];B[gh])(;B[ao])",
);

test("a study is edited, shared and set as an exercise", async ({ server, visit }) => {
  const cikgu = await appoint(server, "cikgu", "teacher");
  const club = await makeClass(cikgu, "Siti\nArun");
  const { id } = await keep(cikgu, {
    name: "Empat",
    sgf: FOURS,
    visibility: "club",
    club: club.id,
  });

  const teacher = await visitAs(visit, cikgu, `shared/${id}`, MALAY_PHONE);
  await teacher.press("OK");
  await inspect(teacher.page, "shared-study");
  await teacher.button(ms["shared.open"]).dblclick();
  await expect(teacher.main).toContainText(ms["shared.saved"]);
  await inspect(teacher.page, "editor");

  await teacher.press(ms["study.share"]);
  await inspect(teacher.page, "editor-sharing");
  await teacher.answer(ms["action.close"]);
  await teacher.press(ms["set.title"]);
  await inspect(teacher.page, "new-exercise");
  await teacher.button(ms["set.action"]).dblclick();
  await expect(teacher.page.locator("body")).toContainText(ms["set.done"]);
  const { exercises } = await cikgu.rest.get(`${club.path}/exercises`);
  expect(exercises).toHaveLength(1);

  await teacher.follow(ms["page.studies"]);
  await expect(teacher.main.locator(".row")).toHaveCount(1);
  await inspect(teacher.page, "studies");
  await teacher.page.goBack();
  await expect(teacher.stones).toHaveCount(6);

  const [{ name, password }] = club.pupils;
  const { token } = await server.rest().post("/sessions", { name, password });
  const link = `clubs/${club.id}/exercise?id=${exercises[0].id}`;
  const pupil = await visitAs(visit, { name, token }, link, MALAY_PHONE);
  await expect(pupil.stones).toHaveCount(6);
  await pupil.page.reload();
  await expect(pupil.main).toContainText("Menang.");
  await inspect(pupil.page, "exercise");
});
