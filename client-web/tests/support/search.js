// The panel that searches by position, and its dialog of collections.

export function searchTab(page) {
  return page.getByRole("tab", { name: "Search" });
}

/** Loads the analysis board afresh at a link's `fragment`, and opens the panel. */
export async function searchAt(visitor, fragment) {
  await visitor.go("help");
  await visitor.go(`analysis#${fragment}`);
  await searchTab(visitor.page).click();
}

/** `files` has the contents of each by its name. The dialog must be open. */
export function chooseFiles(visitor, files) {
  const given = Object.entries(files).map(([name, contents]) => ({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(contents),
  }));
  return visitor.dialog.locator("input[type=file]").setInputFiles(given);
}
