// The API reference, drawn from the descriptions that the server publishes.
import type { JSX } from "preact";

import { apiUrl, get } from "../api/rest";
import { HelpTabs } from "../help/HelpTabs";
import { t } from "../i18n/words";
import { pathTo } from "../navigation/paths";
import { route } from "../navigation/router";
import { Tabs } from "../ui/controls";
import { Loaded, useLoaded } from "../ui/loading";
import { Card, Page } from "../ui/Page";
import type {
  AsyncApi,
  Body,
  Description,
  Message,
  OpenApi,
  Operation,
  Route,
} from "./descriptions";
import { fieldsOf, resolved, typeName } from "./descriptions";
import { Entry, Example, Fields, Markdown } from "./parts";

function BodyPart({
  root,
  label,
  body,
}: {
  root: OpenApi;
  label: string;
  body: Body;
}): JSX.Element {
  const { description, content = {} } = resolved(root, body);
  const { schema, example } = content["application/json"] ?? {};

  return (
    <>
      <Markdown text={[label, description].filter(Boolean).join(" ")} />
      {schema && <Fields root={root} fields={fieldsOf(root, schema)} />}
      <Example value={example} />
    </>
  );
}

function RouteEntry({ root, name, it }: { root: OpenApi; name: string; it: Route }): JSX.Element {
  const needsLogin = it.security?.[0] && it.security.every((way) => Object.keys(way).length > 0);
  const parameters = (it.parameters ?? []).map((parameter) => {
    const { name, description, required = false, schema } = resolved(root, parameter);
    return { name, isRequired: required, schema: { ...schema, description } };
  });

  return (
    <Entry
      name={name}
      summary={it.summary}
      badge={needsLogin && <span class="badge">{t("reference.login")}</span>}
    >
      <Markdown text={it.description} />
      {parameters.length > 0 && <h3>{t("reference.parameters")}</h3>}
      <Fields root={root} fields={parameters} />
      {it.requestBody && <h3>{t("reference.body")}</h3>}
      {it.requestBody && <BodyPart root={root} label="" body={it.requestBody} />}
      <h3>{t("reference.answers")}</h3>
      {Object.entries(it.responses).map(([status, body]) => (
        <BodyPart root={root} label={`\`${status}\``} body={body} />
      ))}
    </Entry>
  );
}

function Rest({ root }: { root: OpenApi }): JSX.Element[] {
  const routes = Object.entries(root.paths).flatMap(([path, item]) =>
    ["get", "post", "put", "patch", "delete"].flatMap((method) => {
      const it = item[method];
      const parameters = [...(item.parameters ?? []), ...(it?.parameters ?? [])];
      return it ? [{ name: `${method.toUpperCase()} ${path}`, it: { ...it, parameters } }] : [];
    }),
  );

  return root.tags.map((tag) => (
    <Card title={tag.name}>
      <div>
        {routes
          .filter(({ it }) => it.tags?.includes(tag.name))
          .map((entry) => (
            <RouteEntry root={root} {...entry} />
          ))}
      </div>
    </Card>
  ));
}

interface MessageProps {
  root: AsyncApi;
  message: Message;
  command?: Operation;
}

function MessageEntry({ root, message, command }: MessageProps): JSX.Element {
  const codes = command?.["x-error-codes"]?.map((code) => `\`${code}\``).join(", ");
  return (
    <Entry name={message.name ?? ""} summary={message.summary}>
      <Markdown text={command?.description ?? message.description} />
      <Fields root={root} fields={fieldsOf(root, message.payload)} />
      {codes && <Markdown text={`Errors: ${codes}.`} />}
      <Example value={message.examples?.[0]?.payload} />
    </Entry>
  );
}

function Socket({ root }: { root: AsyncApi }): JSX.Element {
  const operations = Object.values(root.operations);
  const commands = operations.filter(({ action }) => action === "receive");
  const sent = operations.flatMap((it) => (it.action === "send" ? it : it.reply)?.messages ?? []);

  return (
    <>
      <Card title={t("reference.commands")}>
        <div>
          {commands.map((command) =>
            command.messages.map((message) => (
              <MessageEntry root={root} message={resolved(root, message)} command={command} />
            )),
          )}
        </div>
      </Card>
      <Card title={t("reference.events")}>
        <div>
          {[...new Set(sent.map((message) => resolved(root, message)))].map((message) => (
            <MessageEntry root={root} message={message} />
          ))}
        </div>
      </Card>
    </>
  );
}

function Types({ root }: { root: Description }): JSX.Element {
  return (
    <Card title={t("reference.types")}>
      <div>
        {Object.entries(root.components.schemas).map(([name, schema]) => (
          <Entry name={name}>
            <span class="type">{typeName(schema)}</span>
            <Markdown text={schema.description} />
            <Fields root={root} fields={fieldsOf(root, schema)} />
          </Entry>
        ))}
      </div>
    </Card>
  );
}

export function ReferencePage(): JSX.Element {
  const isSocket = route.value.query.has("websocket");
  const file = isSocket ? "asyncapi.json" : "openapi.json";
  const description = useLoaded(file, () => get<OpenApi | AsyncApi>(file));
  const tabs = [
    { href: pathTo("reference"), label: "REST", isCurrent: !isSocket },
    { href: `${pathTo("reference")}?websocket`, label: "WebSocket", isCurrent: isSocket },
  ];

  const show = (root: OpenApi | AsyncApi): JSX.Element => (
    <>
      <Card>
        <small>{t("reference.text")}</small>
        <a href={apiUrl.href + file}>{apiUrl.href + file}</a>
        <Markdown text={root.info.description} />
      </Card>
      {"paths" in root ? <Rest root={root} /> : <Socket root={root} />}
      <Types root={root} />
    </>
  );
  return (
    <Page title={t("page.reference")}>
      <div class="spread">
        <HelpTabs />
        <Tabs label={t("page.reference")} tabs={tabs} />
      </div>
      <Loaded from={description}>{show}</Loaded>
    </Page>
  );
}
