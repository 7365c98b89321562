// The course, in order. It is apart from the texts so that a list of lessons need not load them.

export const lessons: readonly { id: string; title: string }[] = [
  { id: "noise", title: "Gradient descent against SGD" },
  { id: "step-sizes", title: "Step sizes" },
  { id: "averaging", title: "Averaging, and the 1/√T proof" },
  { id: "azuma", title: "The gambler and Azuma" },
  { id: "high-probability", title: "From expectation to high probability" },
  { id: "strong-convexity", title: "Strong convexity" },
  { id: "epoch-gd", title: "Epoch-GD" },
  { id: "bernstein", title: "Bernstein against Azuma" },
  { id: "peeling", title: "Why Epoch-GD needs more than Azuma" },
  { id: "wrong-constant", title: "A wrong constant" },
  { id: "proximal", title: "Proximal SGD" },
  { id: "mini-batches", title: "Mini-batches" },
  { id: "risk", title: "Training risk and test risk" },
  { id: "regularization", title: "Regularization, early stopping and dropout" },
  { id: "zero-order", title: "Without gradients" },
  { id: "assumptions", title: "When assumptions fail" },
];
