// The course's lessons. It is apart from the texts so that a list of lessons need not load them.
import { text } from "../text/catalogue.ts";

/** The theory track comes first, so that a place in this list gives its lesson's number. */
const IDS = [
  "noise",
  "step-sizes",
  "averaging",
  "azuma",
  "high-probability",
  "strong-convexity",
  "epoch-gd",
  "bernstein",
  "peeling",
  "wrong-constant",
  "proximal",
  "mini-batches",
  "risk",
  "regularization",
  "zero-order",
  "assumptions",
  "smooth-descent",
  "regularized-average",
  "bach-moulines",
  "schedules",
  "own-method",
  "clipping",
  "svrg",
  "without-convexity",
  "limit-law",
  "lower-bound",
  "fitting-a-line",
  "loss-landscape",
  "one-example",
  "batches",
  "choosing-a-step",
  "classification",
  "overfitting",
  "challenges",
];

export const lessons: readonly { id: string; title: string }[] = IDS.map((id) => ({
  id,
  title: text(`lesson-title-${id}`),
}));
