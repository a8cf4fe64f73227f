// Random values from `getRandomValues`, which unlike `randomUUID` also exists on plain HTTP.

export function randomUint32(): number {
  const [value = 0] = crypto.getRandomValues(new Uint32Array(1));
  return value;
}

export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(10));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
