// bundle.mjs WASM PAGE: puts the engine, its worker, the script and the style into one file.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const [wasm, page] = process.argv.slice(2);
const source = (name) => fileURLToPath(new URL(name, import.meta.url));

function bundled(entry, define = {}) {
  const options = {
    entryPoints: [source(entry)],
    bundle: true,
    minify: true,
    write: false,
    define,
  };
  return buildSync({ ...options, target: "es2022" }).outputFiles[0].text;
}

const script = bundled("main.ts", {
  WORKER_SOURCE: JSON.stringify(bundled("engine/worker.ts")),
  PACKED_ENGINE: JSON.stringify(gzipSync(readFileSync(wasm), { level: 9 }).toString("base64")),
});
const notice = readFileSync(source("../../packaging/FONT-LICENSE"), "utf8").replace(/--+/g, "-");
const parts = {
  STYLE: `<style>${bundled("page.css")}</style>`,
  SCRIPT: `<script>${script}</script>\n<!-- The engine embeds DejaVu Sans.\n${notice}-->`,
};
writeFileSync(
  page,
  readFileSync(source("page.html"), "utf8").replace(
    /<!-- (STYLE|SCRIPT) -->/g,
    (_, name) => parts[name],
  ),
);
