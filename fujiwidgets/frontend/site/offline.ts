// The service worker that lets an exported site open with no network.

import { cacheName } from "./protocol";

/** The export puts this before the bundle. Its addresses are relative to the site. */
declare const KEPT: { folders: string[]; current: string[]; first: string[] };

// TypeScript cannot load a service worker's types beside the page's.
interface ServiceWorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
const worker = globalThis as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(kind: string, listener: (event: ServiceWorkerEvent) => void): void;
};

const NETWORK_TIMEOUT_MS = 3000;
const site = worker.registration.scope;
const inSite = (address: string) => new URL(address, site).href;
const under = (url: string, addresses: string[]) => addresses.some((it) => url.startsWith(inSite(it)));
const openCache = () => caches.open(cacheName(site));

/** Fetches a file and caches it. A failure to cache, such as a full disk, is ignored. */
async function fetchAndCache(event: ServiceWorkerEvent, key: string): Promise<Response> {
  const response = await fetch(key, key === site ? { cache: "no-cache" } : {});
  const copy = response.clone();
  if (response.ok)
    event.waitUntil(
      openCache()
        .then((cache) => cache.put(key, copy))
        .catch(() => {}),
    );
  return response;
}

/** The page names the current files, so it comes from the network if that answers in time. */
async function page(event: ServiceWorkerEvent): Promise<Response> {
  const known = await (await openCache()).match(site);
  const fresh = fetchAndCache(event, site);
  if (!known) return fresh;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS, known));
  const usable = (response: Response) => (response.ok && !response.redirected ? response : known);
  return Promise.race([fresh.then(usable, () => known), late]);
}

async function file(event: ServiceWorkerEvent): Promise<Response> {
  const { url } = event.request;
  const kept = await (await openCache()).match(url, { ignoreVary: true });
  if (!kept) return fetchAndCache(event, url);
  if (!url.endsWith(".wasm")) return kept;
  // Chrome keeps a module's compiled form beside the copy in its own cache, and not beside ours.
  const own = await fetch(url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => kept);
  return own.ok ? own : kept;
}

/** Caches the page and its scripts, from the browser's HTTP cache. Python's worker caches the large files. */
async function cacheFirstFiles(): Promise<void> {
  const cache = await openCache();
  const requests = [site, ...KEPT.first.map(inSite)].map((url) => new Request(url, { cache: "force-cache" }));
  await Promise.all(requests.map(async (request) => (await cache.match(request)) ?? cache.add(request)));
}

async function dropOldFiles(): Promise<void> {
  const cache = await openCache();
  for (const request of await cache.keys()) {
    if (request.url !== site && !under(request.url, KEPT.current)) await cache.delete(request);
  }
}

worker.addEventListener("install", (event) =>
  event.waitUntil(cacheFirstFiles().then(() => worker.skipWaiting())),
);
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim().then(dropOldFiles)));
worker.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (url === site) event.respondWith(page(event));
  else if (under(url, KEPT.folders)) event.respondWith(file(event));
});
