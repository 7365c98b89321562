// The monkey's side in the page. One lab stays throughout, and another comes and goes.
import { atRest, calm, checkText, nextFrame, staleParts } from "./checks.mjs";
import { MOVES } from "./moves.mjs";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

const SMALL = { seeds: 32, steps: 60 };
const TABLE = {
  kind: "data",
  features: [
    [1, 0],
    [0, 1],
    [1, 1],
  ],
  targets: [1, 2, 4],
};

function diceOf(seed) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const share = () => uniformFloat64(generator);
  const below = (limit) => Math.floor(share() * limit);
  return { share, below, pick: (options) => options[below(options.length)] };
}

function addLab() {
  const lab = Object.assign(document.createElement("sgd-lab"), { scenario: SMALL });
  lab.style.cssText = "position: absolute; top: 0; left: 0; width: 1000px";
  return document.body.appendChild(lab);
}

/** A large run is begun, and then cut down. */
function shrink(lab) {
  const { seeds, steps, objective, ...rest } = lab.scenario;
  const { n = 0, batch = 0 } = objective;
  if (seeds * steps <= 20_000 && steps <= 2000 && n <= 64 && batch <= 4) return;
  if (n) objective.n = Math.min(n, 64);
  if (batch) objective.batch = Math.min(batch, 4);
  lab.scenario = { ...rest, objective, ...SMALL };
}

/** Brings the controls up to date without a frame, since no hand uses two controls between frames. */
function rendered(lab) {
  lab.requestUpdate();
  return lab.updateComplete;
}

export class Monkey {
  /** The last moves, to tell what led to a fault. */
  log = [];
  faults = [];
  schedules = 0;

  constructor(seed) {
    this.dice = diceOf(seed);
    this.labs = [addLab(), addLab()];
    const note = ({ message, reason }) =>
      this.faults.push(`${message ?? reason}, after ${this.log.join("; ")}`);
    for (const type of ["error", "unhandledrejection"]) addEventListener(type, note);
    crypto.getRandomValues = (words) => words.fill(this.dice.below(2 ** 32));
  }

  /** Makes some changes to one lab, and returns its state, its stale parts and the first fault. */
  async play(changes) {
    const index = this.dice.below(2);
    await this.labs[index].settled;
    for (let left = changes; left > 0; left--) {
      const lab = this.labs[index];
      const done = index === 1 && this.dice.share() < 0.06 ? this.remove() : this.move(lab);
      this.log = [...this.log.slice(-8), done];
      // Some changes come faster than frames do.
      await (this.dice.share() < 0.5 ? nextFrame() : rendered(lab));
      for (const dialog of lab.shadowRoot.querySelectorAll("dialog[open]")) dialog.close();
      checkText(lab);
      while (!this.labs[index].view && !this.labs[index].error) await this.labs[index].settled;
      if (!this.labs[index].view) throw new Error(`${this.labs[index].error}, after ${this.log.join("; ")}`);
      shrink(this.labs[index]);
      await rendered(this.labs[index]);
    }
    const lab = this.labs[index];
    await lab.course.ready;
    shrink(lab);
    const stale = await staleParts(lab);
    checkText(lab);
    const { state } = lab;
    // A lesson offers few controls.
    if (lab.lesson) lab.state = { scenario: state.scenario, view: { panels: "all", controls: "all" } };
    return { stale, state, faults: this.faults.splice(0).slice(0, 1) };
  }

  move(lab) {
    const total = MOVES.reduce((sum, [weight]) => sum + weight, 0);
    for (;;) {
      let luck = this.dice.share() * total;
      const done = MOVES.find(([weight]) => (luck -= weight) < 0)[1](lab, this.dice);
      if (done) return done;
    }
  }

  /** Takes the second lab away in mid-run, for good or for a moment. */
  remove() {
    const lab = this.labs[1];
    lab.play();
    lab.remove();
    const returns = this.dice.pick([true, true, false]);
    this.labs[1] = returns ? document.body.appendChild(lab) : addLab();
    return returns ? "moved" : "replaced";
  }

  /** Puts both labs in the same state as at every other rest, so that memory can be compared. */
  async rest() {
    for (const lab of this.labs) {
      [lab.style.width, lab.lang] = ["1000px", "en"];
      lab.state = { scenario: SMALL, view: { panels: "all", controls: "all" } };
      await calm(lab);
      // A lab keeps the last table that it read, and the last chart that stood beside the risks.
      lab.state = { scenario: { ...SMALL, objective: TABLE }, view: { panel: "risk", withData: true } };
      await atRest(lab);
      // The engine keeps the last 16 typed schedules. New ones of one length replace them.
      for (let count = 0; count < 16; count++) {
        const step = { formula: `1 / (k + ${1000 + this.schedules++})` };
        lab.state = { scenario: { ...SMALL, methods: [{ kind: "sgd", step }] } };
        await lab.settled;
      }
      // These two noises make tables that a worker keeps.
      for (const kind of ["gaussian", "student-t"]) {
        lab.scenario = { ...SMALL, noise: { kind } };
        await lab.settled;
      }
      lab.scenario = { ...SMALL, objective: { kind: "huber" }, methods: [{ kind: "sgd" }] };
      await atRest(lab);
    }
  }
}
