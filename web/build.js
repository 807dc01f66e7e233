// Builds the page into the Python package. With --check, it fails if what is there differs.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";

const out = "../compiler/rulebinder/workbench/static";
const result = await build({
  entryPoints: { app: "src/main.tsx", style: "src/styles/all.css" },
  outdir: out,
  bundle: true,
  minify: true,
  lineLimit: 400,
  legalComments: "none",
  metafile: true,
  write: false,
});

const read = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");
const bundled = Object.keys(result.metafile.inputs).map((path) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0]);
const notices = [...new Set(bundled.filter(Boolean))].sort().map((folder) => {
  const { name, version } = JSON.parse(read(join(folder, "package.json")));
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  return `${name} ${version}\n\n${read(join(folder, licence)).trim()}\n`;
});

const files = {
  ...Object.fromEntries(result.outputFiles.map((file) => [basename(file.path), file.text])),
  "index.html": read("src/index.html"),
  "NOTICES.txt": `app.js holds these packages.\n\n${notices.join("\n----\n\n")}`,
};
for (const [name, text] of Object.entries(files)) {
  const path = join(out, name);
  if (!process.argv.includes("--check")) writeFileSync(path, text);
  else if (!existsSync(path) || read(path) !== text) {
    console.error(`${path} is out of date; run \`npm run build\` in web/`);
    process.exitCode = 1;
  }
}
