// Other people's sites: pages of their own, with dist/ under /course/lab/ and reveal.js under /reveal/.
import { join } from "node:path";
import sirv from "sirv";
import { listen } from "../../scripts/serve.mjs";
import { root } from "../../scripts/shell.mjs";
import { test as base, Lab } from "./fixtures.mjs";

export const LAB = "/course/lab/";
export const SCRIPT = `<script src="${LAB}sgd-lab.js"></script>`;

const MOUNTS = {
  [LAB]: sirv(join(root, "dist"), { dev: true }),
  "/reveal/": sirv(join(root, "node_modules/reveal.js/dist"), { dev: true }),
};

/** An element with a small scenario. */
export const element = (attributes = "", scenario = {}) =>
  `<sgd-lab ${attributes} scenario='${JSON.stringify({ seeds: 64, steps: 200, ...scenario })}'></sgd-lab>`;

export const labAt = (page, index) => new Lab(page, page.locator("sgd-lab").nth(index));

/** Resolves to how many colours the landscape has. A blank canvas has one. */
export const landscapeColours = (lab) =>
  lab.read((host) => {
    const canvas = host.shadowRoot.querySelector(".landscape > canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });

/** Waits for some animation frames. */
export const frames = (page, count) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

export const test = base.extend({
  /** `await host(body, headers)` starts a site with that front page, and gives its origin. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to learn what a fixture needs.
  host: async ({}, use) => {
    const servers = [];
    await use(async (body = "", headers = {}) => {
      const server = await listen((request, response) => {
        for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
        const mount = Object.keys(MOUNTS).find((path) => request.url.startsWith(path));
        if (mount) {
          request.url = request.url.slice(mount.length - 1);
          return MOUNTS[mount](request, response);
        }
        if (request.url === "/favicon.ico") return response.writeHead(204).end();
        if (request.url !== "/") return response.writeHead(404).end();
        // No encoding is named, as on many old course pages.
        response.writeHead(200, { "content-type": "text/html" }).end(`<!doctype html>${body}`);
      });
      servers.push(server);
      return new URL(server.url).origin;
    });
    servers.forEach((server) => server.close());
  },
});

export { expect, Lab } from "./fixtures.mjs";
