// Update rules to start from: those of the built-in methods, and four more.
import type { Average, MethodSpec, Scenario, StepSpec } from "../engine/types.ts";

export interface Starter {
  lines: string[];
  /** Without it, the present step sizes stay. */
  step?: StepSpec;
  average?: Average;
  /** How the rule differs from its method on this problem. Its words are `rule-differs.<name>`. */
  differs?: "noise" | "projection";
}

/** What a rule needs to know of the problem. `lambda` is its strong convexity. */
export type Surroundings = Pick<Scenario, "domain" | "penalty" | "noise" | "objective"> & { lambda: number };

const SGD = "w = w - eta g";
const MOMENTUM = "m = beta m + g";
const SCALED = "w = w - eta g/(sqrt(v) + eps)";

const power = (c: number, alpha: number): StepSpec => ({ c, alpha, shift: 0 });

export const MORE_STARTERS = {
  // Bernstein et al. 2018.
  sign: { lines: ["w = w - eta sign(g)"], step: power(0.2, 0.5) },
  normalized: { lines: ["w = w - eta g/(norm(g) + 1e-12)"], step: power(0.2, 0.5) },
  // Chen et al. 2023.
  lion: {
    lines: [
      "beta1 = 0.9",
      "beta2 = 0.99",
      "d = beta1 m + (1 - beta1) g",
      "w = w - eta sign(d)",
      "m = beta2 m + (1 - beta2) g",
    ],
    step: power(0.1, 0.5),
  },
  // The division makes up for a mean that starts at 0.
  "exponential-average": {
    lines: ["beta = 0.99", SGD, "m = beta m + (1 - beta) w", "output = m/(1 - beta^k)"],
  },
} satisfies Record<string, Starter>;

/** A rule gets one gradient in each step, no values of F and no random numbers of its own. */
export const CANNOT_BE_TYPED: readonly string[] = ["dropout-sgd", "zero-order", "svrg"];

/** The rule of a method with these settings. Undefined if it has none. */
export function starterOf(method: MethodSpec, problem: Surroundings): Starter | undefined {
  const isNoisy = problem.noise.kind !== "none" || "batch" in problem.objective;
  const exact = isNoisy ? ({ differs: "noise" } as const) : {};
  switch (method.kind) {
    case "sgd":
      return { lines: [SGD] };
    case "averaged-sgd":
      return { lines: [SGD], average: method.average };
    case "gd":
      return { lines: [SGD], ...exact };
    case "prox-sgd":
      return proximal(problem, method);
    case "forward-backward":
      return { ...proximal(problem, { relaxation: 1 }), ...exact };
    case "epoch-gd":
      return epochs(method.lambda ?? problem.lambda);
    case "heavy-ball":
      return { lines: [`beta = ${method.momentum}`, MOMENTUM, "w = w - eta m"] };
    case "nesterov":
      return { lines: [`beta = ${method.momentum}`, MOMENTUM, "w = w - eta (g + beta m)"] };
    case "adagrad":
      return { lines: [`eps = ${method.epsilon}`, "v = v + g^2", SCALED] };
    case "rmsprop":
      return {
        lines: [`beta = ${method.decay}`, `eps = ${method.epsilon}`, "v = beta v + (1 - beta) g^2", SCALED],
      };
    case "adam":
      return {
        lines: [
          `beta1 = ${method.beta1}`,
          `beta2 = ${method.beta2}`,
          `eps = ${method.epsilon}`,
          "m = beta1 m + (1 - beta1) g",
          "v = beta2 v + (1 - beta2) g^2",
          "m_hat = m/(1 - beta1^k)",
          "v_hat = v/(1 - beta2^k)",
          "d = m_hat/(sqrt(v_hat) + eps)",
          "w = w - eta d",
        ],
      };
    case "clipped-sgd":
      return {
        lines: [`tau = ${method.threshold}`, "g = g min(1, tau/norm(g))", SGD],
        average: method.average,
      };
    default:
      return undefined;
  }
}

type Proximal = Pick<Extract<MethodSpec, { kind: "prox-sgd" }>, "relaxation" | "average">;

function proximal({ penalty, domain }: Surroundings, { relaxation, average }: Proximal): Starter {
  const kappa = typeof relaxation === "number" ? relaxation : `${relaxation.c} (${relaxation.formula})`;
  const lines = [
    `mu1 = ${penalty.l1}`,
    `mu2 = ${penalty.l2}`,
    `kappa = ${kappa}`,
    // A rule's g includes the penalty, which the prox must deal with alone.
    "g = g - mu1 sign(w) - mu2 w",
    "y = w - eta g",
    "s = max(abs(y) - eta mu1, 0)",
    "y = sign(y) s/(1 + eta mu2)",
    "w = w + kappa (y - w)",
    ...(average ? ["P = P + eta", "output += eta (w - output)/P"] : []),
  ];
  const projectsTooLate = domain.kind !== "plane" && (kappa !== 1 || average);
  return projectsTooLate ? { lines, differs: "projection" } : { lines };
}

/** `last` is 1 at the last step of an epoch and otherwise 0, so a product with it acts as a condition. */
const epochs = (lambda: number): Starter => ({
  lines: [
    "length = max(length, 4)",
    "j = j + 1",
    "last = floor(j/length)",
    "mean += (w - mean)/j",
    "w -= 4 eta g/length",
    "w += last (mean - w)",
    "new = last + floor(1/k)",
    "output += new (mean - output)",
    "j -= last j",
    "length += last length",
  ],
  step: power(lambda > 0 ? 1 / lambda : 1, 0),
});
