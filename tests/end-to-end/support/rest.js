// A REST client that holds every answer to the OpenAPI description.
import assert from "node:assert/strict";
import { once } from "node:events";
import http from "node:http";
import { text as textOf } from "node:stream/consumers";

import { checkExchange } from "./contract.js";
import { inTime } from "./patience.js";

const OUTSIDE_THE_API = /^\/(healthz|readyz|metrics)$/;

export class RestClient {
  #origin;
  #token;

  constructor(origin, token) {
    this.#origin = origin;
    this.#token = token;
  }

  /**
   * Returns `{status, headers, text, body}`, whatever the status. `route` is like `/me?x=1`.
   * A `body` that is a string or a buffer goes as it is, and any other as JSON.
   */
  async request(method, route, body, headers = {}) {
    const isRaw = typeof body === "string" || Buffer.isBuffer(body);
    const payload = isRaw ? body : JSON.stringify(body);
    const exchange = this.#exchange(method, route, payload, headers);
    const answer = await inTime(exchange, `${method} ${route}`);

    checkExchange({ method, route, body: isRaw ? undefined : body }, answer);
    return answer;
  }

  // These four must succeed, and return the answer's body.

  get(route) {
    return this.#succeed("GET", route);
  }

  post(route, body) {
    return this.#succeed("POST", route, body);
  }

  put(route, body) {
    return this.#succeed("PUT", route, body);
  }

  delete(route, body) {
    return this.#succeed("DELETE", route, body);
  }

  /** Must be refused as `expected`, such as `409 name_taken`. Returns the problem. */
  async refused(expected, method, route, body) {
    const answer = await this.request(method, route, body);
    const asked = `${method} ${route} ${JSON.stringify(body)?.slice(0, 200) ?? ""}`;

    assert.equal(
      `${answer.status} ${answer.body?.code}`,
      expected,
      `${asked} should get ${expected}, but got ${answer.status} ${answer.text}`,
    );
    return answer.body;
  }

  async #succeed(method, route, body) {
    const answer = await this.request(method, route, body);

    assert.ok(answer.status < 300, `${method} ${route} got ${answer.status} ${answer.text}`);
    return answer.body;
  }

  async #exchange(method, route, payload, extraHeaders) {
    const headers = {
      ...(this.#token && { authorization: `Bearer ${this.#token}` }),
      ...(payload && {
        "content-type": "application/json",
        "content-length": Buffer.byteLength(payload),
      }),
      ...extraHeaders,
    };
    const path = OUTSIDE_THE_API.test(route) ? route : `/api/v1${route}`;
    const request = http.request(this.#origin(), { method, path, headers, agent: false });

    // The server may answer and close before it has read a body that is too large.
    request.on("error", () => {});
    const [response] = await once(request.end(payload), "response");

    const text = await textOf(response);
    const isJson = text && /json/.test(response.headers["content-type"]);
    const body = isJson ? JSON.parse(text) : undefined;
    return { status: response.statusCode, headers: response.headers, text, body };
  }
}
