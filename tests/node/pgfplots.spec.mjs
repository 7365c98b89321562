// The LaTeX of exported figures. These tests do not compile it.
import { expect, test } from "@playwright/test";
import { PlotAxis } from "../../www/export/pgfplots/axis.ts";
import { clipLine } from "../../www/export/pgfplots/clip.ts";
import { texDocument } from "../../www/export/pgfplots/document.ts";
import { tex, unknownSigns } from "../../www/export/pgfplots/tex.ts";

const raw = String.raw;

test("a user's text cannot become a command, a comment or a new paragraph", () => {
  expect(tex("\\input{a}% & #1\n\n$_")).toBe(
    raw`\(\backslash{}\)input\{a\}\% \& \#1 \(\mathdollar{}\)\textunderscore{}`,
  );
  // A combining sign that LaTeX lacks must not hide the sign before it.
  expect(tex("%\u0336")).toBe("\\%\u0336");
  expect(tex("^^5c")).not.toContain("^^");
});

test("symbols become mathematics, and other scripts are kept and listed", () => {
  expect(tex("ηₖ ≤ 10⁻³ é")).toBe(raw`\(\eta{}{}_{k}\) \(\leq{}\) 10\({}^{-3}\) \'{e}`);
  expect(unknownSigns(tex("δ 步长 한"))).toEqual(["6B65", "957F", "D55C"]);
});

test("only a figure with Chinese text asks for XeLaTeX and ctex", () => {
  const withCaption = (words) =>
    texDocument({ figures: [], aspect: 1, table: [], heat: [], caption: [words] });
  expect(withCaption("步长")).toMatch(/program = xelatex[^]*\\RequireTUTeX[^]*\{ctex\}[^]*步长/);
  expect(withCaption("Step")).not.toMatch(/xelatex|ctex/);
});

test("a curve is cut where it crosses its axes, and a small value never looks like zero", () => {
  const x = new PlotAxis("x", { scale: "Linear", range: [0, 10] });
  const y = new PlotAxis("y", { scale: "Log", range: [1, 100], zero_row: true });
  const cut = (...heights) =>
    clipLine(x, y, [...heights.entries()]).map((stretch) =>
      stretch.map((point) => point.map((value) => +value.toFixed(6))).join(" "),
    );
  expect(cut(10, 1000, 1000, 10, NaN, 20, 30)).toEqual(["0,10 0.5,100", "2.5,100 3,10", "5,20 6,30"]);
  expect(cut(10, 0.1, 0.1)).toEqual(["0,10 0.5,1"]);
  expect(y.floor).toBeLessThan(1);
  expect(cut(10, 0)).toEqual([`0,10 1,${y.floor.toFixed(6)}`]);
});
