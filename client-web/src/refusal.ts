/** A "no" from the server, the rules or the device. The app words it by its `code`. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message = code,
    /** How long the server asked us to wait, or 0. */
    readonly retryAfterMs = 0,
    /** Where the code has several causes, which one it is. */
    readonly reason = code,
    /** All that the server said, where it says more than the code. */
    readonly problem: object = {},
  ) {
    super(message);
  }
}

export function codeOf(error: unknown): string | null {
  return error instanceof Refusal ? error.code : null;
}

/** Whether the same request may succeed if it is made again later. */
export function mayPass(error: unknown): boolean {
  return ["unreachable", "busy", "internal", "rate_limited"].includes(codeOf(error) ?? "");
}
