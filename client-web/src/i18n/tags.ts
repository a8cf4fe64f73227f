// Which of the app's languages a browser's language tag asks for.

function stemOf(tag: string): string {
  return tag.toLowerCase().replace(/-.*/, "");
}

/** The script that a tag names or implies: `Hans` for `zh-CN`. None for a malformed tag. */
function scriptOf(tag: string): string | undefined {
  try {
    return new Intl.Locale(tag).maximize().script;
  } catch {
    return undefined;
  }
}

/** The one with this tag, or else the same language in the same script, or else in any script. */
export function bestFor<Tagged extends { tag: string }>(
  tag: string,
  offered: Tagged[],
): Tagged | undefined {
  const kin = offered.filter((it) => stemOf(it.tag) === stemOf(tag));
  return (
    kin.find((it) => it.tag.toLowerCase() === tag.toLowerCase()) ??
    kin.find((it) => scriptOf(it.tag) === scriptOf(tag)) ??
    kin[0]
  );
}
