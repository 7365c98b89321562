// The built-in lessons as Markdown, by id. `rates` holds the live runs of the map of rates.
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
import rates from "../../lessons/rates.md";

export const TEXTS = new Map(
  Object.entries({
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
    rates,
  }),
);

/** The ids of the numbered lessons, in order. */
export const COURSE = [...TEXTS.keys()].filter((id) => id !== "rates");
