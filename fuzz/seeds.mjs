// The inputs that each fuzzer starts from. Between them they hold most of each format's words.

const scenarios = [
  {
    objective: {
      kind: "quadratic",
      hessian: [
        [1, 0],
        [0, 1],
      ],
      center: [0, 0],
      linear: [0, 0],
    },
    noise: { kind: "student-t", scale: [1, 1], dof: 3 },
    domain: { kind: "box", min: [0, 0], max: [1, 1] },
    methods: [{ kind: "adam", step: { c: 1, alpha: 0, shift: 0 }, beta1: 0.9 }],
  },
  { objective: { kind: "data", features: [[1, 2]], targets: [1], loss: "hinge", batch: 1 }, seed: 1 },
  { objective: { kind: "generated", n: 9, sampling: "reshuffled", truth: [1, 0] }, penalty: { l1: 1 } },
  { objective: { kind: "formula", text: "x", declared: { B: 1, lambda: 1, L: 2 } }, delta: 0.5 },
  { methods: [{ kind: "averaged-sgd", average: "suffix", step: { rule: "weighted", lambda: 1 } }] },
  {
    objective: { kind: "ripples", lambda: 1, amplitude: 0.1, frequency: 3 },
    methods: [
      { kind: "custom", update: "w -= eta g", step: { formula: "1 - k/T", c: 1 }, label: "A" },
      { kind: "clipped-sgd", threshold: 5 },
      { kind: "prox-sgd", relaxation: { formula: "1/k", c: 1 } },
    ],
    steps: 9,
  },
  {
    objective: { kind: "generated" },
    methods: [{ kind: "svrg", inner: 9, batch: 2, sampling: "replacement" }],
  },
  { pins: [{ scenario: {}, method: 0, quantity: "gap", step: 9 }], proof: { theorem: "avg-mean", line: 2 } },
  { panel: "tail", focus: 1, added: ["avg-mean"], coin: "fair", slice: { from: [0, 1], touch: 1 } },
];

const LESSONS = [
  "A **b** *c* _d_ `e` $x_t^*$, \\* [f](method:0) ![g](h)\n\n$$\ny\n$$\n> i\n<!-- j -->\n- [x] k\n  l\n1. m\n",
  '| a | b |\n|-|-|\n| c | |\n```json\n{"scenario":{"noise":{"kind":"box"}},"view":{}}\n```\n### Why\n## Next\n',
  "\\newcommand{\\a}[1]{#1#1}\n\\(\\a{x}\\) \\[y^2\\]\n\\begin{align}\na&=b\n\\end{align}\n  - [] c\n~~~JSON\n{}\n~~~\n",
  '```json\n{"goal":{"statistic":"median","atMost":1,"kinds":["sgd"],"variants":[{"start":[1,0]}]}}\n```\n#### Hint\nx\n',
];

export const SEEDS = {
  formula: [
    "f(x, y) = x² + 3|y| - 1e-3",
    "max(sin 2πx cos y, √x, ½) / [tanh²(x) + e^-y]",
    "ln(x)·exp{−𝑦⁻¹} ** min(.5, abs x)",
    "min(k/100, 1)·(1 + cos(π t/T))/2^floor(k/10)",
  ],
  rule: [
    "β₁ = 0.9 # momentum\nm_hat = β₁ m_hat + (1 - β₁^k) g²; w -= η m_hat/(np.sqrt(T) + 1E-8)",
    "old ← w\nw = a - eta sign(g) min(1, 5/norm(g))\na = old; output += dot(w, g)**t",
  ],
  scenario: scenarios.map((scenario) => JSON.stringify(scenario)),
  table: [
    'x,y,kind\n(kg),(m),\n$1.50,(2),cat\n"1,234.25",50%,"a\nb"\n3E+00,NA,dog\nTotal,1,\n',
    "sep=;\r\nPets\r\n;x;y\r\n0;1,5;−2\r\n1;1.234,25;２\r\n",
    '# x y\n"1" 1e308 2\n"2" 1e-308 4\n',
    "0\t1\t2\n2023\t2024\t1\n",
  ],
  lesson: LESSONS,
  slides: LESSONS,
  "hand-in": [
    '{"version":1,"student":"A\\u0007 é","lesson":"T","answers":[null,{"choice":0},{"method":{}}]}',
  ],
  phrases: [
    "language = de-CH\nsymbols = w → x, η -> α\n# c\n-term = Labor\nlab-name = { -term } { lab-invitation }\n",
    'results-at-gradients = { $count ->\n  [one] ein\n *[other] { NUMBER($count) } { "\\u00e9" }\n}\n  .about = { lab-name }\n',
  ],
};
