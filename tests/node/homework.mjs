// A lecturer's lesson whose results are known exactly, and hand-ins for it.

export const sgd = (c) => ({ kind: "sgd", step: { c, alpha: 0 } });

/** With no noise and curvature 1, each of the ten steps multiplies the distance by 1 − c. */
export const exactGap = (c, distance) => (distance * (1 - c) ** 10) ** 2 / 2;

const settings = {
  scenario: {
    objective: {
      kind: "quadratic",
      hessian: [
        [1, 0],
        [0, 1],
      ],
      center: [1, 0],
    },
    noise: { kind: "none" },
    domain: { kind: "plane" },
    start: [0, 0],
    methods: [sgd(0.01), sgd(0.1)],
    steps: 10,
    seeds: 8,
  },
  view: { controls: ["step", "start"] },
  goal: { atMost: 0.01, kinds: ["sgd", "heavy-ball"], variants: [{ objective: { center: [0, 10] } }] },
};

export const HOMEWORK = `# Homework
## Reach the goal
\`\`\`json
${JSON.stringify(settings)}
\`\`\`
Get below [the line](mark:goal).
#### Hint
Go faster.
#### Hint
Try a half.

## Only text
Nothing to answer.

## A question
- [ ] Wrong
- [x] Right
### Why
Because.
`;

export const handIn = (student, answers, lesson = "Homework") =>
  JSON.stringify({ version: 1, student, lesson, answers });
