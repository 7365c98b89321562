// What the monkey does to a lab. It finds the controls in the page, so a new one needs no entry here.

const TYPED = "0 -1 1e-300 1e-15 0.001 0.5 0.999 1 2 4 40 1,500 1e15 -1e15 1e16 1e999 two"
  .split(" ")
  .concat("");
const FORMULAS = "x²+y² |x|+|y| x*ln(x)+y² sqrt(x)+y² 1/x 3 -x exp(x²+y²) tan(xy) x^y (x 1e300x²".split(" ");
const KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End", "Enter", "Escape"];
const SCHEDULES = "1|1/k|1 - k/T|floor(k/9)|-k|ln(k - 5)|1e300^k|x|(k".split("|");
const RULES = "w = w - eta g|m = 0.9 m + g\nw -= eta m|w = 1/(w - w)|w = 9 w\noutput = -w|g = w|w = (|".split(
  "|",
);
const LESSONS = ["azuma", "peeling", "challenges", "own-method", "svrg", null];
const POINTERS = ["mouse", "mouse", "touch"];

function enter(control, value) {
  control.value = value;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  return value;
}

function operate(control, dice) {
  if (control.type === "range")
    return enter(control, dice.pick([0, control.max, dice.below(+control.max), dice.below(+control.max)]));
  if (control.type === "textarea") return enter(control, dice.pick(RULES));
  if (control.type === "text")
    return enter(
      control,
      dice.pick(control.closest(".schedule") ? SCHEDULES : control.closest(".formula") ? FORMULAS : TYPED),
    );
  if (control.options)
    return enter(control, dice.pick([...control.options].filter((one) => !one.hidden)).value);
  control.click();
  return "click";
}

const nameOf = (control) =>
  (control.ariaLabel ?? (control.closest("label") ?? control).textContent).trim().split("\n")[0];

/** A move on one of the elements that match, which says what it did. */
const on = (selector, act) => (lab, dice) => {
  const target = dice.pick([...lab.shadowRoot.querySelectorAll(selector)]);
  return target && `${nameOf(target)}: ${act(target, dice)}`;
};

function spotOn(target, dice, reach = 0) {
  const { x, y, width, height } = target.getBoundingClientRect();
  const along = (length) => dice.below(length * (1 + 2 * reach)) - reach * length;
  return { clientX: x + along(width), clientY: y + along(height), bubbles: true, pointerId: 1 };
}

function press(target, dice) {
  const spots = [spotOn(target, dice), ...dice.pick([[], [spotOn(target, dice, 0.5)]])];
  const pointerType = dice.pick(POINTERS);
  const send = (type, spot) => target.dispatchEvent(new PointerEvent(type, { ...spot, pointerType }));
  send("pointerdown", spots[0]);
  send("pointermove", spots.at(-1));
  send(dice.pick(["pointerup", "pointerup", "pointercancel"]), spots.at(-1));
  return `${pointerType} ${spots.map(({ clientX, clientY }) => [clientX, clientY]).join(" to ")}`;
}

function strike(target, dice) {
  const key = dice.pick(KEYS);
  target.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  return key;
}

function turnWheel(target, dice) {
  const turn = { ...spotOn(target, dice), ctrlKey: true, deltaY: dice.pick([-120, 120]) };
  for (let left = dice.pick([1, 300]); left > 0; left--) target.dispatchEvent(new WheelEvent("wheel", turn));
  return `wheel ${turn.deltaY}`;
}

const setting = (name, values) => (lab, dice) => `${name}: ${(lab[name] = dice.pick(values))}`;

/** Ends the worker, as a crash would. */
function endWorker(lab) {
  const computation = lab.exhibit?.model.computation;
  computation?.connection.close();
  return computation && "worker ended";
}

const PICTURES = ".landscape, .chart, .handle";

/** Each with how often it is made. */
export const MOVES = [
  [24, on(".sidebar :is(input, textarea)", operate)],
  [12, on(".sidebar select", operate)],
  [12, on(".sidebar :is(button, summary)", operate)],
  [8, on(".tabs button", operate)],
  [18, on(":is(button, select, input, summary):not(:disabled, .sidebar *, .tabs button)", operate)],
  [8, on(PICTURES, press)],
  [3, on(PICTURES, strike)],
  [1, on(".landscape", turnWheel)],
  [4, (lab, dice) => `width: ${(lab.style.width = `${dice.pick([0, 40, 320, 390, 701, 900, 1240])}px`)}`],
  [3, setting("theme", ["light", "dark", "auto"])],
  [1, setting("panels", [null, null, null, "landscape", "tail sweep theorems", "none"])],
  [0.5, setting("lesson", LESSONS)],
  [0.5, setting("lang", ["en", "en", "fr", "zh"])],
  [0.5, endWorker],
];
