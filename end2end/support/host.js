// A host whose answers in the folder /nim/ a test decides. Every other folder holds the site as it should be.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { SITE, fromRoot } from "./paths.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".svg": "image/svg+xml" };

function filesIn(folder) {
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  return Object.fromEntries(files.map(({ name }) => [name, readFileSync(join(folder, name))]));
}

export const FILES = filesIn(SITE);
export const MAIN = /main-\w+\.wasm$/;
/** What the late parts share. None starts without it. */
export const CHUNK = /chunk_\d+-\w+\.wasm$/;
export const REST = /rest-\w+\.wasm$/;

// An answer is a status, headers and a body, or a function that is given the response.
export const file = (name, body = FILES[name]) => (body ? { body, headers: { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" } } : { status: 404 });
export const html = (text) => file("index.html", text);
export const redirect = (Location) => ({ status: 302, headers: { Location } });
export const from = (files) => (name) => file(name || "index.html", files[name || "index.html"] ?? null);
export const usual = from(FILES);
export const half = (name, files = FILES) => file(name, files[name].subarray(0, files[name].length / 2));

/** The ways in which a download fails. */
export const FAILURES = {
  missing: () => ({ status: 404 }),
  reset: () => (response) => response.destroy(),
  "cut in transit": (name) => (response) => response.writeHead(200, { ...file(name).headers, "Content-Length": FILES[name].length }).write(half(name).body, () => response.destroy()),
  "half uploaded": (name) => half(name),
};

function send(response, answer, hostsHeaders) {
  if (typeof answer === "function") answer(response);
  else response.writeHead(answer.status ?? 200, { "Cache-Control": "no-cache", ...hostsHeaders, ...answer.headers }).end(answer.body);
}

export async function startHost() {
  const server = createServer((request, response) => {
    const [, folder, name = ""] = new URL(request.url, "http://127.0.0.1").pathname.split("/");
    host.asked.push(name);
    send(response, (folder === "nim" ? host.answer(name) : null) ?? usual(name), host.headers);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = { url: `http://127.0.0.1:${server.address().port}/nim/`, answer: usual, headers: {}, asked: [], close: () => server.close().closeAllConnections() };
  return host;
}

/** Holds back the first request for a file, and returns the function that answers it. */
export function hold(host, pattern) {
  const otherwise = host.answer;
  const held = new Promise((resolve) => {
    let isAsked = false;
    host.answer = (name) => {
      if (isAsked || !pattern.test(name)) return otherwise(name);
      isAsked = true;
      return (response) => resolve({ name, response });
    };
  });
  return () => held.then(({ name, response }) => send(response, usual(name), host.headers));
}

const releases = new Map();

/** The files of a release whose page, first wasm file and Spanish all differ from this one's. */
export function release(name) {
  if (!releases.has(name)) {
    const scratch = mkdtempSync(join(tmpdir(), "nim-"));
    const [input, site] = [join(scratch, "input"), join(scratch, "site")];
    cpSync(fromRoot("target/site"), input, { recursive: true });
    const edit = (file, old, changed) => writeFileSync(join(input, file), readFileSync(join(input, file), "latin1").replaceAll(old, changed), "latin1");
    edit("index.html", "<body>", `<body data-release="${name}">`);
    edit("main_bg.wasm", "No moves yet.", `Release ${name} now`);
    edit("locales/es/nim.ftl", "section-play = ", `section-play = ${name} `);
    execFileSync("node", [fromRoot("scripts/lib/finish-site.js"), input, site, join(scratch, "site.zip")]);
    releases.set(name, filesIn(site));
    rmSync(scratch, { recursive: true });
  }
  return releases.get(name);
}
