// What a program's --help offers, as lines that can be compared: one for each subcommand, flag,
// argument, allowed value, default and variable.
import { outputOf } from "../../end-to-end/support/programs.js";

const REQUIRED = /\(required\)|\bREQUIRED\b/;
const CHOICES = /[a-z][\w-]*(?:\|[\w-]+)+|(?<=\{)[\w,-]+(?=\})/;

/** The entries under each heading, with their descriptions on the same line. */
function sectionsOf(help) {
  const sections = help.replace(/\n {4,}/g, "  ").matchAll(/^(\w[\w ]*):\n((?: {2}.*\n?)+)/gm);
  return [...sections].map(([, heading, text]) => [heading, text.trim().split(/\n */)]);
}

/** `entry` is like `--log-format text|json=text (Env:SEBARIS_LOG_FORMAT)  How the log is written`. */
function* offersOf(name, entry) {
  const [form] = entry.split("  ");
  const [choices] = CHOICES.exec(form) ?? [];
  const [, initial] = /=(\S+)/.exec(form) ?? [];
  const [variable] = /SEBARIS_\w+/.exec(entry) ?? [];

  yield name;
  if (!REQUIRED.test(entry)) yield `${name} is optional`;
  for (const choice of choices?.split(/[|,]/) ?? []) yield `${name} may be ${choice}`;
  if (initial) yield `${name} is ${initial} by default`;
  if (variable) yield `${name} is also ${variable}`;
}

/** `words` are a program and perhaps its subcommands, whose own subcommands are followed. */
export async function usageOf(...words) {
  const [program, ...subcommands] = words;
  const command = words.join(" ");
  const help = await outputOf(program, [...subcommands, "--help"], { env: { LC_ALL: "C" } });
  const lines = [command];

  for (const [heading, entries] of sectionsOf(help)) {
    for (const [index, entry] of entries.entries()) {
      const [, names, value] = /^(\S+)( [^ (])?/.exec(entry);

      if (/commands$/i.test(heading)) lines.push(...(await usageOf(...words, names)));
      else if (!names.startsWith("-")) lines.push(...offersOf(`${command} <${index + 1}>`, entry));
      else if (names === "-h,--help") lines.push(`${command} -h`);
      else lines.push(...offersOf(`${command} ${names}${value ? " VALUE" : ""}`, entry));
    }
  }
  return lines;
}
