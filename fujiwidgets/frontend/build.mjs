// Builds the committed bundles. With --check it writes nothing, and fails if they are stale.
import { mkdir, readFile, writeFile } from "node:fs/promises";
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
];

for (const bundle of bundles) {
  const { outputFiles } = await build({
    entryPoints: [here(bundle.in)],
    outfile: here(bundle.out),
    bundle: true,
    minify: true,
    format: "esm",
    target: ["es2022", "chrome111", "firefox115", "safari16.4"],
    write: false,
  });
  for (const { path, text } of outputFiles) {
    if (!process.argv.includes("--check")) {
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, text);
    } else if (text !== (await readFile(path, "utf8").catch(() => ""))) {
      console.error(`${relative(".", path)} is stale. Run: npm run build`);
      process.exitCode = 1;
    }
  }
}
