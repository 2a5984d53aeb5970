// Builds the committed bundles. With --check it writes nothing, and fails if they are stale.
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const template = "../hosting/jupyter/voila/templates/fujiwidgets/static";
const bundles = [
  { in: "widget.tsx", out: "../widgets/static/widget.js" },
  { in: "styles/index.css", out: "../widgets/static/widget.css" },
  { in: "page/main.ts", out: `${template}/page.js` },
  { in: "page/page.css", out: `${template}/page.css` },
  { in: "classroom/main.tsx", out: "../classroom/static/class.js" },
  { in: "classroom/class.css", out: "../classroom/static/class.css" },
  { in: "site/main.tsx", out: "../hosting/site/site.js" },
  { in: "site/site.css", out: "../hosting/site/site.css" },
  { in: "site/worker.ts", out: "../hosting/site/worker.js" },
  { in: "site/offline.ts", out: "../hosting/site/offline.js", format: "iife" },
];

async function emit(path, text) {
  if (!process.argv.includes("--check")) {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text);
  } else if (text !== (await readFile(path, "utf8").catch(() => ""))) {
    console.error(`${relative(".", path)} is stale. Run: npm run build`);
    process.exitCode = 1;
  }
}

/** Minifying drops the libraries' licences, which must travel with their code. */
async function notice(folder) {
  const { name, license, author } = JSON.parse(await readFile(`${folder}/package.json`, "utf8"));
  const file = (await readdir(folder)).sort().find((file) => /^licen[cs]e/i.test(file));
  const text = file ? await readFile(`${folder}/${file}`, "utf8") : `Copyright ${author?.name ?? author}`;
  return `== ${name} (${license}) ==\n\n${text.replaceAll("\r", "").trim()}\n`;
}

/** Writes boards/index.ts and boards/index.css, so that adding a board needs only its folder. */
async function listBoards() {
  const entries = await readdir(here("boards"), { withFileTypes: true });
  const names = entries.flatMap((entry) => (entry.isDirectory() ? entry.name : [])).sort();
  const lines = (line) => names.map((name) => `${line(name)}\n`).join("");
  const note = "/* build.mjs writes this from the folders beside it. */\n";
  const imports = lines((name) => `import { ${name} } from "./${name}";`);
  const table = `export const boards: Record<string, GameBoard> = { ${names.join(", ")} };\n`;
  await emit(
    here("boards/index.ts"),
    `${note}${imports}import type { GameBoard } from "./types";\n\n${table}`,
  );
  await emit(here("boards/index.css"), note + lines((name) => `@import "./${name}/index.css";`));
}

await listBoards();
const libraries = new Set();
for (const bundle of bundles) {
  const { outputFiles, metafile } = await build({
    entryPoints: [here(bundle.in)],
    outfile: here(bundle.out),
    bundle: true,
    minify: true,
    format: bundle.format ?? "esm",
    target: ["es2022", "chrome111", "firefox115", "safari16.4"],
    metafile: true,
    write: false,
  });
  for (const { path, text } of outputFiles) await emit(path, text);
  for (const input of Object.keys(metafile.inputs))
    libraries.add(input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0]);
}
const notices = await Promise.all([...libraries].filter(Boolean).sort().map(notice));
await emit(here("../widgets/static/third-party.txt"), notices.join("\n"));
