// A phrase as the build compiles it from translations/, and how its blanks are filled.

export interface Blank {
  blank: string;
}

export interface Plural extends Blank {
  /** Whose plural rules apply: English's, in a phrase that is not translated yet. */
  language: string;
  /** By exact number, such as `=1`, or by plural category, such as `few`. */
  forms: Partial<Record<string, Message>>;
}

export type Message = string | Blank | Plural | Message[];
export type Messages = Partial<Record<string, Message>>;
export type MessagesByLanguage = Partial<Record<string, Messages>>;
export type Values = Partial<Record<string, string | number>>;

export interface Language {
  /** The name of its folder, such as `ms` or `pt-BR`. */
  tag: string;
  /** The language's name for itself. */
  name: string;
  /** Where all of its phrases are. */
  url: string;
  /** The few phrases that say that the app could not load. */
  builtIn: Messages;
}

/** By language. Making one takes far longer than using it. */
const pluralRules: Partial<Record<string, Intl.PluralRules>> = {};

export function format(message: Message, values: Values): string {
  if (typeof message === "string") return message;
  if (Array.isArray(message)) return message.map((part) => format(part, values)).join("");

  const value = values[message.blank] ?? "";
  if (!("forms" in message)) return String(value);

  const { forms, language } = message;
  const rules = (pluralRules[language] ??= new Intl.PluralRules(language));
  const category = rules.select(Number(value));
  return format(forms[`=${value}`] ?? forms[category] ?? forms.other ?? "", values);
}
