// The time to the first picture on a slow line, and the gzipped size of what the browser had asked for by then.
import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { listen } from "../../scripts/serve.mjs";
import { root } from "../../scripts/shell.mjs";
import { markVisited } from "../../tests/browser/visited.mjs";
import { median } from "../median.mjs";

const VISITS = 7;
/** 10 Mbit/s, with 20 ms for each request. */
const LINE = { offline: false, latency: 20, downloadThroughput: 1.25e6, uploadThroughput: 1.25e6 };
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

const compressed = (file) => gzipSync(readFileSync(join(root, "dist", file)), { level: 9 });
const gzipped = (file) => compressed(file).length;

/** Serves dist/ as a public host would. */
function serveGzipped() {
  const names = readdirSync(join(root, "dist")).filter((name) => extname(name) in TYPES);
  const files = new Map(names.map((name) => [`/${name}`, compressed(name)]));
  return listen((request, response) => {
    const [path] = request.url.split("?");
    if (!files.has(path)) return response.writeHead(404).end();
    response
      .writeHead(200, { "content-type": TYPES[extname(path)], "content-encoding": "gzip" })
      .end(files.get(path));
  });
}

export const kilobytes = (files) => files.reduce((sum, file) => sum + gzipped(file), 0) / 1000;

/** In the page. A frame draws the landscape and then the chart, so the chart's first text ends the first picture. */
function watchFirstPicture() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.firstPicture = new Promise((resolve) => {
    CanvasRenderingContext2D.prototype.fillText = function (...args) {
      fillText.apply(this, args);
      if (!this.canvas.matches?.(".chart > canvas")) return;
      CanvasRenderingContext2D.prototype.fillText = fillText;
      const drawn = performance.now();
      requestAnimationFrame(() => setTimeout(() => resolve({ drawn, shown: performance.now() })));
    };
  });
}

/** Opens a page of dist/. Gives the milliseconds until its first picture is on screen, and the files that took. */
export async function visit(page, url) {
  await page.addInitScript(markVisited);
  await page.addInitScript(watchFirstPicture);
  await page.goto(url);
  return page.evaluate(async () => {
    const { drawn, shown } = await window.firstPicture;
    await document.querySelector("sgd-lab").settled;
    const early = performance
      .getEntries()
      .filter((entry) => "initiatorType" in entry && entry.startTime < drawn);
    return { shown, files: [...new Set(early.map(({ name }) => new URL(name).pathname.split("/").at(-1)))] };
  });
}

export async function size(page) {
  const [rows, server] = [[], await serveGzipped()];
  for (const name of ["index.html", "embed.html", "sgd-lab.html"]) {
    const visits = [];
    while (visits.length < VISITS) {
      // A new context has nothing cached.
      const fresh = await page.context().browser().newPage({ viewport: page.viewportSize() });
      // The browser is still busy starting processes for a moment after it opens a window.
      await fresh.waitForTimeout(700);
      const session = await fresh.context().newCDPSession(fresh);
      await session.send("Network.enable");
      await session.send("Network.emulateNetworkConditions", LINE);
      visits.push(await visit(fresh, server.url + name));
      await fresh.close();
    }
    rows.push({
      file: name,
      "gzipped, KB": Math.round(kilobytes([...new Set(visits.flatMap(({ files }) => files))])),
      "first picture, ms": Math.round(median(visits.map(({ shown }) => shown))),
    });
  }
  server.close();
  for (const file of ["sgd-lab.js", "embed-whole.js", "engine.mjs"])
    rows.push({ file, "gzipped, KB": Math.round(kilobytes([file])) });
  return rows;
}
