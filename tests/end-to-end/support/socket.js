// A WebSocket client that holds every answer and event to the AsyncAPI description.
import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { inspect, isDeepStrictEqual } from "node:util";

import WebSocket from "ws";

import { checkAnswer, checkEvent } from "./contract.js";
import { inTime } from "./patience.js";

const RECENT_MESSAGES = 8;

/** `wanted` is a predicate, or some of the fields that the message must have. */
function matches(message, type, wanted) {
  if (message.type !== type) return false;
  if (typeof wanted === "function") return wanted(message);
  return Object.entries(wanted).every(([key, value]) => isDeepStrictEqual(message[key], value));
}

export class SocketClient {
  /** Every answer and event so far, in order. */
  messages = [];

  #socket;
  #changes = new EventEmitter().setMaxListeners(0);
  #unanswered = [];
  #taken = new WeakSet();
  #nextId = 1;
  #closeCode = null;
  #fault = null;

  constructor(url, headers) {
    this.#socket = new WebSocket(url, { headers });
    this.#socket.on("message", (data, isBinary) => this.#receive(data, isBinary));
    this.#socket.on("close", (code) => {
      this.#closeCode = code;
      this.#changes.emit("change");
    });
    // `close` follows every error.
    this.#socket.on("error", () => {});
  }

  opened() {
    return inTime(once(this.#socket, "open"), "the socket to open");
  }

  /** Sends a command, and returns its answer, `ok` or `error`. */
  send(type, fields = {}) {
    const command = { type, id: this.#nextId++, ...fields };
    return this.#ask(JSON.stringify(command), command);
  }

  /** Sends a text, or a buffer as a binary message, and returns the answer. */
  sendRaw(data) {
    return this.#ask(data, null);
  }

  async ok(type, fields) {
    const answer = await this.send(type, fields);

    assert.equal(answer.type, "ok", `${type} ${inspect(fields)} got ${inspect(answer)}`);
    return answer;
  }

  async refused(code, type, fields) {
    const answer = await this.send(type, fields);
    const complaint = `${type} ${inspect(fields)} should get ${code}, but got ${inspect(answer)}`;

    assert.equal(answer.code, code, complaint);
    return answer;
  }

  /** Waits for the first such event that no earlier `next` has returned. */
  next(type, wanted = {}) {
    return this.#until(`${type} ${inspect(wanted)}`, () => {
      const event = this.heard(type, wanted).find((each) => !this.#taken.has(each));
      if (event) this.#taken.add(event);
      return event;
    });
  }

  /** All such events so far. */
  heard(type, wanted = {}) {
    return this.messages.filter((message) => matches(message, type, wanted));
  }

  /** Makes `next` pass over all that has arrived so far. */
  forget() {
    this.messages.forEach((message) => this.#taken.add(message));
  }

  /** Waits for the socket to close, and returns the close code. */
  closed() {
    return this.#until("the socket to close", () => this.#closeCode);
  }

  close() {
    this.#socket.close(1000);
    return this.closed();
  }

  /** Breaks the connection with no goodbye. */
  drop() {
    this.#socket.terminate();
  }

  /** Throws the first departure from the description, if there was one. */
  assertSound() {
    if (this.#fault) throw this.#fault;
  }

  #ask(data, command) {
    const asked = { command, answer: null };
    this.#unanswered.push(asked);
    this.#socket.send(data);

    return this.#until(`the answer to ${String(data).slice(0, 200)}`, () => asked.answer);
  }

  #receive(data, isBinary) {
    try {
      assert.ok(!isBinary, "the server sent a binary message");
      const message = JSON.parse(data);
      this.messages.push(message);

      if (message.type === "ok" || message.type === "error") this.#takeAnswer(message);
      else checkEvent(message);
    } catch (error) {
      this.#fault ??= error;
    }
    this.#changes.emit("change");
  }

  #takeAnswer(answer) {
    const index = this.#unanswered.findIndex(({ command }) => !command || command.id === answer.id);
    assert.ok(index >= 0, `no command is waiting for ${inspect(answer)}`);

    const [asked] = this.#unanswered.splice(index, 1);
    checkAnswer(asked.command, answer);
    asked.answer = answer;
  }

  async #until(what, look) {
    const situation = () => {
      const recent = this.messages.slice(-RECENT_MESSAGES).map((each) => JSON.stringify(each));
      return `${what}, after:\n${recent.join("\n")}`;
    };
    const watch = async () => {
      for (;;) {
        this.assertSound();
        const found = look();
        if (found) return found;

        if (this.#closeCode) throw new Error(`closed (${this.#closeCode}) before ${situation()}`);
        await once(this.#changes, "change");
      }
    };

    return inTime(watch(), situation);
  }
}
