// A WebSocket that mends itself. It sends each command until the server has answered it.
import { signal } from "@preact/signals";

import { firstRetryMs, longestRetryMs, pingEveryMs, silenceLimitMs } from "../limits";
import { Refusal } from "../refusal";
import { isFamiliar, withFamiliarEntries } from "./familiar";
import type { Answers, Command, ErrorAnswer, OkAnswer, ServerEvent } from "./messages";

/** Each of the commands `C`, less the fields `Field`. */
export type Without<C, Field extends string> = C extends unknown ? Omit<C, Field> : never;

/** A command that has yet to get its `id` from the socket. */
export type NewCommand = Without<Command, "id">;

interface Pending {
  command: NewCommand;
  isFleeting: boolean;
  resolve: (ok: OkAnswer) => void;
  reject: (refusal: Refusal) => void;
}

export interface Listener {
  /** Each connection begins with this command. */
  hello: () => NewCommand;
  /** The server has accepted `hello`. Commands sent from here go after the unanswered ones. */
  greeted: (ok: Answers["hello"]) => void;
  turnedAway: (code: string) => void;
  /** The event may be of a type that this version does not know, and is then to be ignored. */
  heard: (event: ServerEvent) => void;
  /** An event was skipped, since only a later version of the app could show its game. */
  unfamiliar: (game: string) => void;
}

const helloId = 0;
const pingId = -1;

export class Socket {
  readonly state = signal<"closed" | "connecting" | "open" | "lost">("closed");

  private connection: WebSocket | null = null;
  private readonly pending = new Map<number, Pending>();
  private lastId = helloId;
  private failures = 0;
  /** The next ping, the end of our patience, or the next attempt: never more than one is due. */
  private timer = 0;
  /** Whether something was written after the last thing heard. */
  private isAnswerDue = false;

  constructor(
    private readonly url: URL,
    private readonly listener: Listener,
  ) {}

  /** Connects now, unless there is a connection or one is being made. */
  open(): void {
    if (this.connection) return;
    if (this.state.peek() === "closed") this.state.value = "connecting";

    this.connection = new WebSocket(this.url.href.replace(/^http/, "ws"));
    this.connection.onopen = (): void => {
      this.write(helloId, this.listener.hello());
    };
    this.connection.onmessage = ({ data }: MessageEvent<string>): void => {
      this.receive(JSON.parse(data) as OkAnswer | ErrorAnswer | ServerEvent);
    };
    this.connection.onclose = this.lose;
    this.schedule(this.lose, silenceLimitMs);
  }

  /** Ends the connection and gives up on its commands. */
  close(): void {
    this.hangUp();
    this.state.value = "closed";
    this.cancel(() => true);
  }

  /** Finds out at once whether the connection still works, as after a change of network. */
  readonly check = (): void => {
    if (this.state.peek() === "lost") this.open();
    if (this.state.peek() !== "open") return;

    this.write(pingId, { type: "ping" });
  };

  /** Drops the connection, and tries again after a wait that grows and is spread at random. */
  readonly lose = (): void => {
    if (this.state.peek() === "closed") return;
    this.hangUp();
    this.state.value = "lost";
    this.cancel(({ isFleeting }) => isFleeting);

    const waitMs = Math.min(firstRetryMs * 2 ** this.failures++, longestRetryMs);
    this.schedule(this.check, waitMs * (0.5 + Math.random() / 2));
  };

  /** A fleeting command is cancelled with its connection, and not sent again on the next. */
  send<C extends NewCommand>(command: C, { isFleeting = false } = {}): Promise<Answers[C["type"]]> {
    const answer = new Promise<OkAnswer>((resolve, reject) => {
      this.pending.set(++this.lastId, { command, isFleeting, resolve, reject });
      this.sendPending(this.lastId);
    });
    return answer as Promise<Answers[C["type"]]>;
  }

  private cancel(isCancelled: (pending: Pending) => boolean): void {
    for (const [id, pending] of this.pending) {
      if (!isCancelled(pending)) continue;
      this.pending.delete(id);
      pending.reject(new Refusal("cancelled"));
    }
  }

  private sendPending(id: number): void {
    const command = this.pending.get(id)?.command;
    if (command && this.state.peek() === "open") this.write(id, command);
  }

  private write(id: number, command: NewCommand): void {
    this.connection?.send(JSON.stringify({ ...command, id }));
    if (!this.isAnswerDue) this.schedule(this.lose, silenceLimitMs);
    this.isAnswerDue = true;
  }

  private receive(message: OkAnswer | ErrorAnswer | ServerEvent): void {
    this.isAnswerDue = false;
    this.schedule(this.check, pingEveryMs);

    if (message.type !== "ok" && message.type !== "error") this.hear(message);
    else if (message.id === helloId) this.finishGreeting(message);
    else this.settle(message);
  }

  private hear(event: ServerEvent): void {
    if (isFamiliar(event)) this.listener.heard(withFamiliarEntries(event));
    else if (event.type === "state" || event.type === "moved") this.listener.unfamiliar(event.game);
  }

  private finishGreeting(answer: OkAnswer | ErrorAnswer): void {
    if (answer.type === "error") {
      this.lose();
      this.listener.turnedAway(answer.code);
      return;
    }

    this.failures = 0;
    for (const [id, { command }] of this.pending) this.write(id, command);
    this.state.value = "open";
    this.listener.greeted(answer as Answers["hello"]);
  }

  private settle(answer: OkAnswer | ErrorAnswer): void {
    // Our ids are numbers, and a null one belongs to no command.
    const id = Number(answer.id);
    const pending = this.pending.get(id);
    if (answer.type === "error" && answer.code === "busy") {
      setTimeout(this.sendPending.bind(this, id), answer.retry_after_ms ?? firstRetryMs);
      return;
    }

    this.pending.delete(id);
    if (answer.type === "ok") pending?.resolve(answer);
    else
      pending?.reject(
        new Refusal(answer.code, answer.message, answer.retry_after_ms, answer.reason),
      );
  }

  private schedule(step: () => void, afterMs: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(step, afterMs);
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    this.isAnswerDue = false;
    if (!this.connection) return;

    this.connection.onopen = this.connection.onmessage = this.connection.onclose = null;
    this.connection.close();
    this.connection = null;
  }
}
