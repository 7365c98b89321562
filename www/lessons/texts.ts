// The built-in lessons as Markdown, by track and id.
import noise from "../../lessons/01-noise.md";
import stepSizes from "../../lessons/02-step-sizes.md";
import averaging from "../../lessons/03-averaging.md";
import azuma from "../../lessons/04-azuma.md";
import highProbability from "../../lessons/05-high-probability.md";
import strongConvexity from "../../lessons/06-strong-convexity.md";
import epochGd from "../../lessons/07-epoch-gd.md";
import bernstein from "../../lessons/08-bernstein.md";
import peeling from "../../lessons/09-peeling.md";
import wrongConstant from "../../lessons/10-wrong-constant.md";
import proximal from "../../lessons/11-proximal.md";
import miniBatches from "../../lessons/12-mini-batches.md";
import risk from "../../lessons/13-risk.md";
import regularization from "../../lessons/14-regularization.md";
import zeroOrder from "../../lessons/15-zero-order.md";
import assumptions from "../../lessons/16-assumptions.md";
import smoothDescent from "../../lessons/17-smooth-descent.md";
import regularizedAverage from "../../lessons/18-regularized-average.md";
import bachMoulines from "../../lessons/19-bach-moulines.md";
import schedules from "../../lessons/20-schedules.md";
import ownMethod from "../../lessons/21-own-method.md";
import clipping from "../../lessons/22-clipping.md";
import svrg from "../../lessons/23-svrg.md";
import withoutConvexity from "../../lessons/24-without-convexity.md";
import limitLaw from "../../lessons/25-limit-law.md";
import lowerBound from "../../lessons/26-lower-bound.md";
import challenges from "../../lessons/challenges.md";
import fittingALine from "../../lessons/first-track/1-fitting-a-line.md";
import lossLandscape from "../../lessons/first-track/2-loss-landscape.md";
import oneExample from "../../lessons/first-track/3-one-example.md";
import batches from "../../lessons/first-track/4-batches.md";
import choosingAStep from "../../lessons/first-track/5-choosing-a-step.md";
import classification from "../../lessons/first-track/6-classification.md";
import overfitting from "../../lessons/first-track/7-overfitting.md";
import rates from "../../lessons/rates.md";
import tour from "../../lessons/tour.md";

/** Each track's lessons, in order. A lesson's number is its place in its track, so add new ones at the end. */
export const TRACKS = {
  /** Played on a first visit. */
  tour: { tour },
  /** From data to SGD. */
  basics: {
    "fitting-a-line": fittingALine,
    "loss-landscape": lossLandscape,
    "one-example": oneExample,
    batches,
    "choosing-a-step": choosingAStep,
    classification,
    overfitting,
  },
  theory: {
    noise,
    "step-sizes": stepSizes,
    averaging,
    azuma,
    "high-probability": highProbability,
    "strong-convexity": strongConvexity,
    "epoch-gd": epochGd,
    bernstein,
    peeling,
    "wrong-constant": wrongConstant,
    proximal,
    "mini-batches": miniBatches,
    risk,
    regularization,
    "zero-order": zeroOrder,
    assumptions,
    "smooth-descent": smoothDescent,
    "regularized-average": regularizedAverage,
    "bach-moulines": bachMoulines,
    schedules,
    "own-method": ownMethod,
    clipping,
    svrg,
    "without-convexity": withoutConvexity,
    "limit-law": limitLaw,
    "lower-bound": lowerBound,
  },
  challenges: { challenges },
} satisfies Record<string, Record<string, string>>;

/** `rates` is in no track. It holds the runs that the map of rates links to. */
export const TEXTS = new Map<string, string>(
  [...Object.values(TRACKS), { rates }].flatMap((texts) => Object.entries<string>(texts)),
);

/** The ids of the course's lessons, in order. */
export const COURSE = [TRACKS.basics, TRACKS.theory, TRACKS.challenges].flatMap(Object.keys);

/** The theory track counts from 1, and the track before it from A. Any other lesson has no number. */
export function numberOf(id: string): string | undefined {
  if (Object.hasOwn(TRACKS.theory, id)) return String(Object.keys(TRACKS.theory).indexOf(id) + 1);
  return "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[Object.keys(TRACKS.basics).indexOf(id)];
}
