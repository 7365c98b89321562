// What is looked at in each browser. Node reads the addresses; all else runs in the page.
import { digest } from "./digest.mjs";

const lab = () => document.querySelector("sgd-lab");
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/** Looks into shadow roots too. */
const all = (selector, root = document) => [
  ...root.querySelectorAll(selector),
  ...[...root.querySelectorAll("*")].flatMap(({ shadowRoot }) =>
    shadowRoot ? all(selector, shadowRoot) : [],
  ),
];

async function until(find, what) {
  for (let tries = 0; tries < 300; tries++) {
    const found = find();
    if (found) return found;
    await pause(100);
  }
  throw new Error(`Waited in vain for ${what}.`);
}

const shown = (selector) => until(() => all(selector)[0], selector);

async function press(name) {
  const isNamed = (button) => (button.ariaLabel ?? button.textContent).trim() === name;
  (await until(() => all("button").find(isNamed), name)).click();
}

async function openDialog(name) {
  await press(name);
  await shown("dialog[open]");
}

/** Lays the exported pictures over the page, in place of saving them. */
async function showExports() {
  await openDialog("Export");
  const images = [];
  HTMLAnchorElement.prototype.click = function () {
    images.push(Object.assign(new Image(), { src: this.href, style: "height: 46vh; margin: 1vh" }));
  };
  const buttons = all("dialog[open] button").filter(({ textContent }) => /SVG|PNG/.test(textContent));
  for (const [index, button] of buttons.entries()) {
    button.click();
    await (await until(() => images[index], "an exported picture")).decode();
  }
  all("dialog[open]")[0].close();
  const sheet = Object.assign(document.createElement("div"), {
    style: "position: fixed; inset: 0; z-index: 99; background: #888",
  });
  sheet.append(...images);
  document.body.append(sheet);
}

export const SIGHTS = {
  opening: { file: "index.html" },
  dark: {
    file: "index.html",
    act: () => Object.assign(lab(), { theme: "dark", view: { panel: "tail", focus: 1 } }),
  },
  lesson: {
    file: "index.html",
    act: () => (lab().state = { lesson: { id: "bernstein", step: 2, explained: true } }),
  },
  card: {
    file: "index.html",
    async act() {
      const details = await shown(".card details");
      details.open = true;
      details.closest(".card").scrollIntoView();
    },
  },
  solid: { file: "index.html", act: () => press("3D").then(() => until(() => lab().view.camera, "3D")) },
  share: { file: "index.html", act: () => openDialog("Share") },
  rates: { file: "index.html", act: () => openDialog("Course").then(() => press("Map of rates")) },
  exports: { file: "index.html", act: showExports },
  proof: {
    file: "index.html",
    act: () => (lab().view = { focus: 1, proof: { theorem: "avg-mean", line: 3 } }),
  },
  "side-by-side": { file: "index.html", act: () => (lab().view = { panel: "side-by-side" }) },
  // Its verdict comes from a worker of the pool.
  challenge: {
    file: "index.html",
    act() {
      lab().lesson = "challenges";
      return until(() => lab().shadowRoot.textContent.includes("Not yet"), "a verdict");
    },
  },
  french: { file: "index.html?lang=fr" },
  embed: { file: "embed.html" },
  "single-file": { file: "sgd-lab.html" },
};

export const SHORT_SIGHTS = ["opening", "challenge"];

async function settle() {
  for (const each of all("sgd-lab")) {
    each.pause();
    each.seek(Infinity);
    await each.settled;
  }
  await document.fonts.ready;
  await pause(300);
}

function colourCount(canvas) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

/** Sets the sight up. Resolves to what is wrong with it, and the digest of the numbers on show. */
export async function look(name) {
  const faults = [];
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
  await customElements.whenDefined("sgd-lab");
  await settle();
  await SIGHTS[name].act?.();
  await settle();
  const pictures = all(".landscape > canvas, .chart > canvas");
  const { scrollWidth, clientWidth } = document.documentElement;
  const demands = {
    [lab().error]: !lab().error,
    "a picture is missing or blank":
      pictures.length > 0 && pictures.every((canvas) => colourCount(canvas) > 50),
    "no formula is typeset": all("math").some((math) => math.getBoundingClientRect().width > 0),
    "the formulas' font did not load": [...document.fonts].some(({ status }) => status === "loaded"),
    "the page scrolls sideways": scrollWidth <= clientWidth,
  };
  faults.push(...Object.keys(demands).filter((fault) => !demands[fault]));
  return { faults, digest: await digest(lab().result) };
}
