// Usage: finish-site.js TRUNK_OUTPUT SITE ARCHIVE
// Turns Trunk's output into the release: minified, named by content, with a security policy and an offline cache.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync, transformSync } from "esbuild";
import { zipSync } from "fflate";

const [input, site, archive] = process.argv.slice(2);
const browserScript = (/** @type {string} */ name) => fileURLToPath(new URL(`../../src/platform/browser/${name}`, import.meta.url));

/** @typedef {string | Uint8Array} Content */
const digest = (/** @type {Content} */ content) => createHash("sha256").update(content).digest();
const integrity = (/** @type {Content} */ content) => `sha256-${digest(content).toString("base64")}`;
const shortHash = (/** @type {Content} */ content) => digest(content).toString("hex").slice(0, 12);

/** @type {(code: string, options?: import("esbuild").TransformOptions) => string} */
const minify = (code, options) => transformSync(code, { minify: true, ...options }).code.trim();

const assets = readdirSync(input).filter((name) => !["index.html", "locales"].includes(name));

/** @type {Map<string, Content>} */
const files = new Map();
/** @type {Map<string, string>} */
const renamed = new Map();

/** @param {string} text */
function withNewNames(text) {
  return [...renamed].reduce((result, [from, to]) => result.replaceAll(from, to), text);
}

/**
 * The worker checks each file against the hash in its name.
 * @param {string} name
 */
function addAsset(name) {
  const { name: stem, ext } = parse(name);
  /** @type {Content} */
  let content = readFileSync(join(input, name));
  if (ext === ".webmanifest") content = JSON.stringify(JSON.parse(withNewNames(content.toString())));
  const newName = `${stem.replace(/^split_|_bg$/, "")}-${shortHash(content)}${ext}`;
  renamed.set(name, newName);
  files.set(newName, content);
}

/** How the page names a file that it must fetch whole. */
const describe = (/** @type {string} */ file) => ({ file, integrity: integrity(files.get(file) ?? "") });
const wasmPart = (/** @type {string} */ name) => describe(renamed.get(name) ?? "");

/** The wasm downloads and compiles while the rest of the page is read. If that fails, `start.js` tries another way. */
function headStart() {
  const wasm = JSON.stringify(renamed.get("main_bg.wasm"));
  return `var nimHeadStart = (async () => WebAssembly.compileStreaming(fetch(${wasm})))().catch(() => null);`;
}

const STYLE = /<style[^>]*>(.*?)<\/style>/gs;
const stylesIn = (/** @type {string} */ html) => minify([...html.matchAll(STYLE)].map(([, css]) => css).join("\n"), { loader: "css" });
const withoutStyles = (/** @type {string} */ html) => html.replace(STYLE, "").replace(/<!--.*?-->/gs, "");

/**
 * Moves what is in `#late` to a file of its own.
 * @param {string} html
 */
function splitOffLateMarkup(html) {
  const [, late = ""] = /<div id="late"[^>]*>(.*?)<\/div>/s.exec(html) ?? [];
  const style = stylesIn(late);
  const markup = `<style>${style}</style>${withoutStyles(late).replace(/>\s+</g, "><").trim()}`;
  const file = `late-${shortHash(markup)}.txt`;
  files.set(file, markup);
  return { html: html.replace(late, ""), lateStyle: style, lateFile: describe(file) };
}

/**
 * The glue, and the call that starts it. Inline, it saves a request before the first board.
 * @param {ReturnType<typeof describe>} markup
 */
function starter(markup) {
  // The split loader lists each part with its chunks, which hold what it shares with other parts.
  const loaders = readFileSync(join(input, "__wasm_split.js"), "utf8").matchAll(/const __wasm_split_load_(\w+) = .*?, \[(.*?)\]\)\);/gs);
  const parts = [...loaders].map(([, part, chunks]) => {
    const names = [`split_${part}`, ...(chunks.match(/chunk_\d+/g) ?? [])].map((name) => `${name}.wasm`).filter((name) => renamed.has(name));
    return [part, { ...Object.fromEntries(names.map((name) => [name, wasmPart(name)])), markup }];
  });
  const contents = `
    import init from "./main.js";
    import { start } from ${JSON.stringify(browserScript("start.js"))};
    start(init, ${JSON.stringify(wasmPart("main_bg.wasm"))}, ${JSON.stringify(Object.fromEntries(parts))});`;
  // wasm-bindgen lists the split loader once for each part.
  const logOverride = /** @type {const} */ ({ "duplicate-object-key": "silent" });
  const [{ text }] = buildSync({ stdin: { contents, resolveDir: resolve(input) }, bundle: true, format: "esm", write: false, logOverride }).outputFiles;
  // The split loader cannot try again while its own request hangs.
  const ownRequest = /fetch\(new URL\("\.\/(\w+\.wasm)", import\.meta\.url\)\)/g;
  if (parts.length === 0 || !ownRequest.test(text)) throw new Error("The program has not been split as expected.");
  return text.replace(ownRequest, 'nimArrived("$1")');
}

/** @param {string} whole */
function finishPage(whole) {
  const { html, lateStyle, lateFile } = splitOffLateMarkup(whole);
  const style = stylesIn(html);
  /** @type {string[]} */
  const scriptHashes = [];
  const page = withoutStyles(html)
    .replace(/<link rel="(module)?preload"[^>]*>|<script type="module">.*?<\/script>/gs, "")
    .replace("<title>", () => `<script>${headStart()}</script><title>`)
    .replace("</body>", () => `<script type="module">${starter(lateFile)}</script></body>`)
    .replace(/(<script[^>]*>)(.*?)<\/script>/gs, (_, tag, code) => {
      // The plain scripts must also run in the browsers that they tell are too old.
      const script = minify(code, tag.includes("module") ? { format: "esm" } : { target: "es2017" });
      scriptHashes.push(`'${integrity(script)}'`);
      return `${tag}${script}</script>`;
    })
    .replace(/>\s+</g, "><")
    // Before the other scripts, since `boot.js` checks that it applies.
    .replace("</title>", () => `</title><style>${style}</style>`);
  const policy = [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' ${scriptHashes.join(" ")}`,
    `style-src '${integrity(style)}' '${integrity(lateStyle)}'`,
    ...["img", "connect", "manifest", "worker"].map((kind) => `${kind}-src 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return page.replace(/<meta charset[^>]*>/, `$&<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`);
}

/** Adds each language's catalogue as a file, and its words for the HTML to the page. English is in the app already. */
function withLanguages(/** @type {string} */ html) {
  const languages = readdirSync(join(input, "locales")).map((code) => {
    const catalogue = readFileSync(join(input, "locales", code, "nim.ftl"), "utf8");
    // Hosts compress a text file, and know nothing of Fluent's.
    const file = `language-${code}-${shortHash(catalogue)}.txt`;
    if (code !== "en") files.set(file, catalogue);
    const words = Object.fromEntries([...catalogue.matchAll(/^html-(\S+) = (.*)$/gm)].map(([, key, text]) => [key, text]));
    return /** @type {const} */ ([code, { ...describe(file), words }]);
  });
  const list = JSON.stringify(Object.fromEntries(languages)).replaceAll("<", "\\u003c");
  // Without a script nothing can choose, so those messages are in every language.
  const others = languages.filter(([code]) => code !== "en");
  const inOthers = (/** @type {string} */ key) => others.map(([code, { words }]) => `<br><br><span lang="${code}">${words[key].replaceAll("<", "&lt;")}</span>`).join("");
  return html
    .replace("<title>", () => `<script type="application/json" id="languages">${list}</script><title>`)
    .replace("</p><noscript>", (end) => inOthers("blocked") + end)
    .replace("</p></noscript>", (end) => inOthers("no-script") + end);
}

// The manifest goes last, because it names the icons.
assets.filter((name) => !name.endsWith(".js")).sort((a, b) => Number(a.endsWith(".webmanifest")) - Number(b.endsWith(".webmanifest"))).forEach(addAsset);
const page = finishPage(withNewNames(readFileSync(join(input, "index.html"), "utf8")));

// Workers that players have already read this list, so its form is for good.
const listed = page.replace("<title>", `<meta name="nim-files" content="${[...files.keys()].join(" ")}">$&`);
files.set("index.html", withLanguages(listed));
files.set("sw.js", minify(readFileSync(browserScript("service-worker.js"), "utf8"), { format: "iife" }));

rmSync(site, { recursive: true, force: true });
mkdirSync(site, { recursive: true });
for (const [name, content] of files) writeFileSync(join(site, name), content);
writeFileSync(archive, zipSync(Object.fromEntries([...files].map(([name, content]) => [name, Buffer.from(content)]))));
console.log(`The site is in ${site}/ and in ${archive}`);
