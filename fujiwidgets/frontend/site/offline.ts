// The service worker that lets an exported site open with no network.

/** The export puts this before the bundle. Its addresses are relative to the site. */
declare const KEPT: { folders: string[]; current: string[]; first: string[] };

// TypeScript cannot load a service worker's types beside the page's.
interface Lasting extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
const worker = globalThis as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(kind: string, listener: (event: Lasting) => void): void;
};

const PATIENCE_MS = 3000;
const site = worker.registration.scope;
const inSite = (address: string) => new URL(address, site).href;
const under = (url: string, addresses: string[]) => addresses.some((it) => url.startsWith(inSite(it)));
const shelf = () => caches.open(`fujiwidgets ${site}`);

/** A full disk costs only the offline copy. */
async function fetchAndKeep(event: Lasting, key: string): Promise<Response> {
  const response = await fetch(key, key === site ? { cache: "no-cache" } : {});
  const copy = response.clone();
  if (response.ok)
    event.waitUntil(
      shelf()
        .then((kept) => kept.put(key, copy))
        .catch(() => {}),
    );
  return response;
}

/** The page names the current files, so it comes from the network if that answers in time. */
async function page(event: Lasting): Promise<Response> {
  const known = await (await shelf()).match(site);
  const fresh = fetchAndKeep(event, site);
  if (!known) return fresh;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, known));
  const usable = (response: Response) => (response.ok && !response.redirected ? response : known);
  return Promise.race([fresh.then(usable, () => known), late]);
}

async function file(event: Lasting): Promise<Response> {
  const { url } = event.request;
  return (await (await shelf()).match(url, { ignoreVary: true })) ?? fetchAndKeep(event, url);
}

/** These were fetched before this worker was there, so the browser's own cache has them. */
async function keepFirstFiles(): Promise<void> {
  const kept = await shelf();
  const requests = [site, ...KEPT.first.map(inSite)].map((url) => new Request(url, { cache: "force-cache" }));
  await Promise.all(requests.map(async (request) => (await kept.match(request)) ?? kept.add(request)));
}

async function dropOldFiles(): Promise<void> {
  const kept = await shelf();
  for (const request of await kept.keys()) {
    if (request.url !== site && !under(request.url, KEPT.current)) await kept.delete(request);
  }
}

worker.addEventListener("install", (event) =>
  event.waitUntil(keepFirstFiles().then(() => worker.skipWaiting())),
);
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim().then(dropOldFiles)));
worker.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (url === site) event.respondWith(page(event));
  else if (under(url, KEPT.folders)) event.respondWith(file(event));
});

export {};
