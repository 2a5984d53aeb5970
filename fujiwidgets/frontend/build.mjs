// Builds the committed bundles. With --check it writes nothing, and fails if they are stale.
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const template = "../hosting/jupyter/voila/templates/fujiwidgets/static";
const oldest = JSON.parse(await readFile(here("support/oldest.json"), "utf8"));
const target = Object.entries(oldest).map(([name, version]) => name.toLowerCase() + version);
const check = { in: "support/main.ts", format: "iife", target: "es5", supported: { "const-and-let": true } };
const bundles = [
  { ...check, out: "../widgets/static/browser-check.js" },
  { ...check, out: `${template}/../browser-check.js`, banner: "{% raw %}", footer: "{% endraw %}" },
  // Whatever can open a notebook can parse these, and so can say that it is too old.
  { in: "notebook/loader.ts", out: "../widgets/static/loader.js", target: "es2018" },
  { in: "notebook/main.ts", out: "../widgets/static/widget.js", target: "es2018" },
  { in: "notebook/notebook.css", out: "../widgets/static/widget.css" },
  // The editor has bundles of its own, so that a learner's page does not carry it.
  { in: "notebook/editor.ts", out: "../widgets/static/editor.js", target: "es2018" },
  { in: "notebook/editor.css", out: "../widgets/static/editor.css" },
  { in: "editor.tsx", out: `${template}/editor.js` },
  { in: "screens/editing/editor.css", out: `${template}/editor.css` },
  { in: "page/main.ts", out: `${template}/page.js` },
  { in: "page/page.css", out: `${template}/page.css` },
  { in: "page/full.ts", out: `${template}/full.js`, format: "iife" },
  { in: "page/full.css", out: `${template}/full.css` },
  { in: "classroom/student/main.tsx", out: "../classroom/static/class.js" },
  { in: "classroom/student/student.css", out: "../classroom/static/class.css" },
  { in: "classroom/teacher/main.tsx", out: "../classroom/static/teacher.js" },
  { in: "classroom/teacher/teacher.css", out: "../classroom/static/teacher.css" },
  { in: "classroom/paper/main.tsx", out: "../classroom/static/paper.js" },
  { in: "classroom/paper/paper.css", out: "../classroom/static/paper.css" },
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

/** Chrome has had dvh only since 108, and esbuild writes no fallback for it. */
function withOldUnits(css) {
  const lowered = css.replace(/([\d.]+)dvh\b/g, "calc($1*var(--fw-dvh,1vh))");
  return `${lowered}@supports(height:1dvh){:root,:host{--fw-dvh:1dvh}}\n`;
}

/** Writes the lists of boards and of the editor's set-ups, so that adding a board needs only its folder. */
async function listBoards() {
  const entries = await readdir(here("boards"), { withFileTypes: true });
  const names = entries.flatMap((entry) => (entry.isDirectory() ? entry.name : [])).sort();
  const lines = (line, listed = names) => listed.map((name) => `${line(name)}\n`).join("");
  const note = "/* build.mjs writes this from the folders beside it. */\n";
  const imports = lines((name) => `import { ${name} } from "./${name}";`);
  const table = `export const boards: Record<string, GameBoard> = { ${names.join(", ")} };\n`;
  await emit(
    here("boards/index.ts"),
    `${note}${imports}import type { GameBoard } from "./types";\n\n${table}`,
  );
  await emit(here("boards/index.css"), note + lines((name) => `@import "./${name}/index.css";`));

  const placed = names.filter((name) => existsSync(here(`boards/${name}/setup`)));
  const setups = lines((name) => `import { ${name} } from "./${name}/setup";`, placed);
  const setupTable = `export const setups: Record<string, PositionSetup> = { ${placed.join(", ")} };\n`;
  await emit(
    here("boards/setups.ts"),
    `${note}${setups}import type { PositionSetup } from "./types";\n\n${setupTable}`,
  );
  await emit(
    here("boards/setups.css"),
    note + lines((name) => `@import "./${name}/setup/index.css";`, placed),
  );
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
    target: bundle.target ?? ["es2022", ...target],
    supported: bundle.supported,
    banner: { js: bundle.banner ?? "" },
    footer: { js: bundle.footer ?? "" },
    metafile: true,
    write: false,
  });
  for (const { path, text } of outputFiles)
    await emit(path, path.endsWith(".css") ? withOldUnits(text) : text);
  for (const input of Object.keys(metafile.inputs))
    libraries.add(input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0]);
}
const notices = await Promise.all([...libraries].filter(Boolean).sort().map(notice));
await emit(here("../widgets/static/third-party.txt"), notices.join("\n"));
