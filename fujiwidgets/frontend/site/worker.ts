// Runs the course's Python in Pyodide, off the page's thread.

import type { loadPyodide } from "pyodide";
import type { WorkerConfig } from "../wire";
import { cacheName, type FromWorker } from "./protocol";

type Config = WorkerConfig & { site: string };

const ROOT = "/site";
// Fetching fills this much of the bar, and starting Python the rest.
const FETCHING = 0.7;
const WASM = "application/wasm";

const post = (update: FromWorker) => postMessage(update);
const plainFetch = fetch;
const bytesOf = async (response: Response) => new Uint8Array(await response.arrayBuffer());
/** The files of this start, until they are in the site's cache. On a first visit no service worker sees them. */
const unkept = new Map<string, Response>();

/** Wraps `fetch` to report progress and to copy each file, because Pyodide fetches its own. */
function followFetches(total: number): void {
  let seen = 0;
  globalThis.fetch = async (input, options) => {
    const response = await plainFetch(input, options).catch(fail);
    if (!response.ok || !response.body) return fail(`${response.status} for ${input}`);
    const counter = new WritableStream<Uint8Array>({
      write(chunk) {
        seen += chunk.length;
        post({
          phase: seen < total ? "fetching" : "starting",
          fraction: FETCHING * Math.min(1, seen / total),
        });
      },
    });
    unkept.set(String(input), response.clone());
    response.clone().body?.pipeTo(counter).catch(fail);
    // A browser keeps its compiled form of the file only if it is given the response itself.
    if (!String(input).endsWith(".wasm") || response.headers.get("Content-Type") === WASM) return response;
    // Some hosts do not know this type, and without it the browser will not compile the file.
    return new Response(response.body, { headers: { "Content-Type": WASM } });
  };
}

/** Reports a failure to the page, since Pyodide only logs some. The promise never settles. */
function fail(cause: unknown): Promise<never> {
  console.error(cause);
  const isUnreadable = cause instanceof SyntaxError || cause instanceof WebAssembly.CompileError;
  post({ phase: isUnreadable ? "too-old" : "failed", fraction: 0 });
  return new Promise(() => {});
}

/** Does something with the site's cache. There is none without HTTPS, and it may be full or refused. */
async function inCache<Result>(site: string, act: (cache: Cache) => Promise<Result>) {
  try {
    return await act(await caches.open(cacheName(site)));
  } catch {}
}

async function start({ site, ending, bytes, startup, ...addresses }: Config): Promise<void> {
  const at = (name: keyof typeof addresses) => new URL(addresses[name], site).href;
  followFetches(bytes);
  const files = Promise.all([
    fetch(at("code")).then(bytesOf),
    inCache(site, (cache) => cache.match(at("bytecode")).then((kept) => kept && bytesOf(kept))),
  ]);
  const course = fetch(at("course")).then(bytesOf);
  const script = (name: string) => import(`${at("runtime")}${name}.${ending}`);
  // Pyodide asks for its large files before it needs this one, so all are fetched at once.
  const module = script("pyodide.asm").catch(fail);
  const load: typeof loadPyodide = (await script("pyodide")).loadPyodide;
  const python = await load({
    indexURL: at("runtime"),
    createPyodideModule: async (settings) => (await module).default(settings),
    env: { PYTHONPATH: `${ROOT}:${ROOT}/code.zip` },
    async fsInit(disk) {
      const [code, bytecode] = await files;
      disk.mkdir(ROOT);
      disk.writeFile(`${ROOT}/sitecustomize.py`, startup);
      disk.writeFile(`${ROOT}/code.zip`, code);
      if (bytecode) disk.writeFile(`${ROOT}/bytecode`, bytecode, { canOwn: true });
    },
  });
  post({ phase: "starting", fraction: 0.85 });
  python.unpackArchive(await course, "zip", { extractDir: `${ROOT}/course` });
  const visit = python.pyimport("fujiwidgets.hosting.in_browser").Visit(`${ROOT}/course`);

  /** What no reply has to wait for. */
  function settle(): void {
    visit.read_every_lesson();
    const compiled = python.pyimport("sitecustomize").settle();
    const fetched = [...unkept];
    const bytecode = compiled && new Response(compiled.toJs());
    unkept.clear();
    compiled?.destroy();
    if (!bytecode && !fetched.length) return;
    inCache(site, async (cache) => {
      for (const [url, response] of fetched) {
        if (!(await cache.match(url, { ignoreVary: true }))) await cache.put(url, response);
      }
      if (bytecode) await cache.put(at("bytecode"), bytecode);
    });
  }

  self.onmessage = ({ data }: MessageEvent<string>) => {
    post(visit.answer(data));
    setTimeout(settle);
  };
  post({ phase: "ready", fraction: 1 });
}

self.onmessage = ({ data }: MessageEvent<Config>) => start(data).catch(fail);
