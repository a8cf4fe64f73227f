// The pieces of an entry in the API reference.
import type { ComponentChildren, JSX } from "preact";

import { t } from "../i18n/words";
import { type Description, type FieldEntry, resolved, typeName } from "./descriptions";

function withCode(text: string): ComponentChildren {
  const plain = text.replace(/\[([^\]]+)\]\([^)]+\)/g, "$1");
  return plain.split("`").map((part, index) => (index % 2 === 1 ? <code>{part}</code> : part));
}

/** The little Markdown that the descriptions use: paragraphs, code, and tables of two columns. */
export function Markdown({ text = "" }: { text?: string }): JSX.Element[] {
  const paragraphs = text.split("\n\n").flatMap((block) => {
    if (!block.startsWith("|")) return [block];
    const rows = block.split("\n").slice(2);
    return rows.map((row) => row.slice(2, -2).replace(" | ", ": "));
  });
  return paragraphs.filter(Boolean).map((paragraph) => <p lang="en">{withCode(paragraph)}</p>);
}

interface FieldsProps {
  root: Description;
  fields: FieldEntry[];
}

export function Fields({ root, fields }: FieldsProps): JSX.Element | null {
  if (fields.length === 0) return null;
  return (
    <dl class="fields">
      {fields.map(({ name, schema, isRequired }) => (
        <div>
          <dt>
            <code>{name}</code> {!isRequired && <small>{t("reference.optional")}</small>}
          </dt>
          <dd>
            <span class="type">
              {typeName(schema)}
              {"default" in schema && ` = ${JSON.stringify(schema.default)}`}
            </span>
            <Markdown text={schema.description ?? resolved(root, schema).description} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Example({ value }: { value: unknown }): JSX.Element | null {
  if (value === undefined) return null;
  return (
    <>
      <span class="label">{t("reference.example")}</span>
      <pre>{JSON.stringify(value, null, 2)}</pre>
    </>
  );
}

interface EntryProps {
  name: string;
  summary?: string;
  badge?: ComponentChildren;
  children: ComponentChildren;
}

export function Entry({ name, summary, badge, children }: EntryProps): JSX.Element {
  return (
    <details class="entry">
      <summary>
        <code>{name}</code> <small lang="en">{summary}</small> {badge}
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
