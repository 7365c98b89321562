// What must hold of a lab, whatever was done to it.

const RAW = /NaN|Infinity|\[object |(?<!is |are |become )\bundefined\b/;

/** It does not throw, which would unwind through the engine. */
function refuseRaw(text) {
  const index = text.search(RAW);
  if (index >= 0) reportError(new Error(`On screen: ${text.slice(Math.max(0, index - 80), index + 40)}`));
}

const { fillText } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
  // The landscape writes this word where a formula has no value.
  if (text !== "undefined") refuseRaw(text);
  fillText.call(this, text, ...place);
};

const all = (lab, selector) => [...lab.shadowRoot.querySelectorAll(selector)];

export function checkText(lab) {
  // This attribute is for programs, and is not on screen.
  refuseRaw(lab.shadowRoot.innerHTML.replaceAll(/<data value="[^"]*"/g, ""));
  for (const input of all(lab, "input")) refuseRaw(input.value);
}

export const nextFrame = () => new Promise(requestAnimationFrame);

/** A resize is noticed at the end of a frame, and a picture may change the layout in turn. */
export async function atRest(lab) {
  for (let round = 0; round < 2; round++) {
    await lab.settled;
    await nextFrame();
    await nextFrame();
  }
  await lab.settled;
}

/** Undoes what a state does not hold. It touches nothing else, since any touch would redraw a stale picture. */
export async function calm(lab) {
  if (lab.view.playing || lab.view.panel === "one-step") {
    lab.pause();
    lab.seek(lab.view.playhead);
  }
  await lab.settled;
  for (const picture of all(lab, ".landscape, .chart"))
    picture.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
  await atRest(lab);
}

const canvases = (lab) => all(lab, ".landscape > canvas, .chart > canvas");

function appearance(lab) {
  const words = all(lab, ".cards, .caption, .clock, .divergences, .figure .table");
  return Object.fromEntries([
    ...canvases(lab).map((canvas) => [
      canvas.parentNode.classList[0],
      canvas.clientWidth * canvas.clientHeight && canvas.toDataURL(),
    ]),
    ...words.map((part) => [part.className, part.textContent.replace(/\s+/g, " ")]),
    // A round bowl keeps the tilt that it had before.
    ...all(lab, 'input[aria-label$="typed"]:not([aria-label^="Tilt"])').map((input) => [
      input.ariaLabel,
      input.value,
    ]),
  ]);
}

/** The appearance of a new element that has the lab's state, after a visit to the step `first`. */
async function twinOf(lab, first) {
  const { state, theme, lang } = lab;
  const twin = Object.assign(document.createElement("sgd-lab"), { theme, lang });
  twin.state = { ...state, view: { ...state.view, playhead: first } };
  twin.style.cssText = lab.style.cssText;
  lab.after(twin);
  await twin.settled;
  twin.seek(state.view.playhead);
  // What is unfolded or browsed is not state either, and may move the pictures' edges.
  canvases(twin).forEach((canvas, index) => {
    const { width, height } = getComputedStyle(canvases(lab)[index]);
    Object.assign(canvas.style, { width, height });
  });
  await atRest(twin);
  const looks = appearance(twin);
  twin.remove();
  return looks;
}

/** The parts of the lab that a new element shows otherwise, each with both looks. */
export async function staleParts(lab) {
  await calm(lab);
  const found = appearance(lab);
  const unlike = (expected) =>
    Object.keys({ ...found, ...expected })
      .filter((part) => found[part] !== expected[part])
      .map((part) => ({ part, found: found[part], expected: expected[part] }));
  // The axes are set by the scouts, unless all seeds reached the end first.
  const afterEnd = unlike(await twinOf(lab, lab.scenario.steps));
  const scouted = afterEnd.length > 0 ? unlike(await twinOf(lab, 0)) : [];
  return scouted.length < afterEnd.length ? scouted : afterEnd;
}
