// The strong network: fetched when it is first needed, and kept on the device from then on.
import url from "@ai/network.bin?url";
import { signal } from "@preact/signals";

import { quietDownloadMs, requestTimeoutMs } from "../limits";

/** The file's size, which a compressed response does not tell. */
declare const STRONG_NETWORK_BYTES: number;
/** The file's first bytes, which name the only layout that this engine reads. */
declare const STRONG_NETWORK_HEADER: number[];

/** The share that has arrived, of a download that is slow enough to show. */
export const networkProgress = signal<number | null>(null);
/** Whether the last download failed. */
export const isNetworkMissing = signal(false);

let network: Uint8Array | undefined;
let isCurrent = false;
let isDownloading = false;
let recalled: Promise<void> | undefined;

/** Apart from the service worker's caches, which each new version of the app replaces. */
async function shelf(): Promise<Cache> {
  return await caches.open(`sebaris-network ${document.baseURI}`);
}

/** An earlier version's network serves until this one's has arrived, if its layout is the same. */
async function recall(): Promise<void> {
  const cache = await shelf();
  const kept = (await cache.keys()).at(-1);
  const response = kept && (await cache.match(kept));
  if (!response) return;

  const bytes = new Uint8Array(await response.arrayBuffer());
  if (STRONG_NETWORK_HEADER.some((byte, index) => byte !== bytes[index])) return;

  network = bytes;
  isCurrent = kept.url === new URL(url, document.baseURI).href;
}

async function keep(bytes: Uint8Array<ArrayBuffer>): Promise<void> {
  const cache = await shelf();
  const earlier = await cache.keys();
  await cache.put(url, new Response(bytes));
  for (const request of earlier) {
    if (request.url !== new URL(url, document.baseURI).href) await cache.delete(request);
  }
}

async function download(): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = new Uint8Array(STRONG_NETWORK_BYTES);
  let received = 0;
  const show = (): void => void (networkProgress.value = received / bytes.length);
  const showing = setTimeout(show, quietDownloadMs);

  const stalled = new AbortController();
  const wait = (): number => window.setTimeout(() => stalled.abort(), requestTimeoutMs);
  let waiting = wait();

  try {
    const { ok, body } = await fetch(url, { signal: stalled.signal });
    const reader = ok ? body?.getReader() : undefined;
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      bytes.set(part.value, received);
      received += part.value.length;
      if (networkProgress.value !== null) show();
      clearTimeout(waiting);
      waiting = wait();
    }
    if (received < bytes.length) throw new Error(`${url} is not whole`);
    return bytes;
  } finally {
    clearTimeout(showing);
    clearTimeout(waiting);
    networkProgress.value = null;
  }
}

async function renew(): Promise<void> {
  isDownloading = true;
  const bytes = await download().catch(() => null);
  isDownloading = false;
  isNetworkMissing.value = !bytes && !network;
  if (!bytes) return;

  network = bytes;
  isCurrent = true;
  // Where storage is full, or barred as on plain HTTP, the next visit fetches it again.
  await keep(bytes).catch(() => null);
}

/** The network if it is on the device. */
export async function keptNetwork(): Promise<Uint8Array | undefined> {
  await (recalled ??= recall().catch(() => undefined));
  return network;
}

/** The same, but if it is not there a download begins, which nothing waits for. */
export async function strongNetwork(): Promise<Uint8Array | undefined> {
  await keptNetwork();
  if (!isCurrent && !isDownloading) void renew();
  return network;
}
