// Runs the course's Python in Pyodide, off the page's thread.

import type { loadPyodide } from "pyodide";
import type { WorkerConfig } from "../wire";
import type { FromWorker } from "./protocol";

const ROOT = "/course";
// Fetching fills this much of the bar, and starting Python the rest.
const FETCHING = 0.7;

const post = (update: FromWorker) => postMessage(update);
const plainFetch = fetch;

/** Wraps `fetch` to report download progress, because Pyodide fetches its own files. */
function followFetches(total: number): void {
  let seen = 0;
  globalThis.fetch = async (input, options) => {
    const response = await plainFetch(input, options).catch(fail);
    if (!response.ok || !response.body) return fail(`${response.status} for ${input}`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, next) {
        seen += chunk.length;
        post({
          phase: seen < total ? "fetching" : "starting",
          fraction: FETCHING * Math.min(1, seen / total),
        });
        next.enqueue(chunk);
      },
    });
    response.body.pipeTo(counter.writable).catch(fail);
    // Some hosts do not know this type, and without it the browser will not compile the file.
    const type = String(input).endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(counter.readable, { headers: { "Content-Type": type } });
  };
}

/** Reports a failure to the page, since Pyodide only logs some. The promise never settles. */
function fail(cause: unknown): Promise<never> {
  console.error(cause);
  const isUnreadable = cause instanceof SyntaxError || cause instanceof WebAssembly.CompileError;
  post({ phase: isUnreadable ? "too-old" : "failed", fraction: 0 });
  return new Promise(() => {});
}

async function start({ runtime, ending, course, bytes }: WorkerConfig): Promise<(message: string) => string> {
  followFetches(bytes);
  const archive = fetch(course).then((response) => response.arrayBuffer());
  const [loader, module] = await Promise.all(
    ["pyodide", "pyodide.asm"].map((name) => import(`${runtime}${name}.${ending}`)),
  );
  const load: typeof loadPyodide = loader.loadPyodide;
  const python = await load({ indexURL: runtime, createPyodideModule: module.default });
  python.unpackArchive(await archive, "zip", { extractDir: ROOT });
  post({ phase: "starting", fraction: 0.8 });
  python.runPython(`import sys; sys.path.insert(0, "${ROOT}")`);
  const inBrowser = python.pyimport("fujiwidgets.hosting.in_browser");
  post({ phase: "starting", fraction: 0.92 });
  return inBrowser.start(ROOT);
}

self.onmessage = async ({ data }: MessageEvent<WorkerConfig>) => {
  const answer = await start(data).catch(fail);
  self.onmessage = (message: MessageEvent<string>) => post(answer(message.data));
  post({ phase: "ready", fraction: 1 });
};
