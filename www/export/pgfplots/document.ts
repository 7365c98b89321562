// Figures as a LaTeX document that compiles as it is, and whose `figure` can be pasted into lecture notes.
import { text } from "../../text/catalogue.ts";
import { currentLanguage } from "../../text/language.ts";
import type { Color, Figure } from "../figures.ts";
import { Plot } from "./plot.ts";
import { hasChinese, tex, unknownSigns } from "./tex.ts";

export interface Contents {
  /** One above the other, on one x axis. */
  figures: Figure[];
  /** The height of all their axes over the width. */
  aspect: number;
  /** Rows of cells to set under them. The first holds the headings. */
  table: string[][];
  /** Paragraphs of plain text. */
  caption: string[];
  /** The colours of a colour bar, from low to high. */
  heat: Color[];
}

/** The axes' share of the line's width. The legend takes the rest. */
const WIDTH = 0.56;

const STYLES = String.raw`\pgfplotsset{
  sgd axis/.style={
    scale only axis, width=${WIDTH}\linewidth, axis lines*=left, tick align=outside, scaled ticks=false,
    grid=major, grid style={black!8}, mark size=1.5pt, line join=round, clip mode=individual,
    tick label style={font=\footnotesize, /pgf/number format/std=-3:5, /pgf/number format/precision=4},
    label style={font=\small},
    title style={font=\small, at={(0,1)}, anchor=south west, inner sep=0pt},
    legend style={
      at={(1.02,1)}, anchor=north west, draw=none, fill=none, font=\footnotesize,
      nodes={text width=0.22\linewidth, text depth={}, align=flush left},
    },
    legend cell align=left,
  },
  /tikz/sgd note/.style={font=\footnotesize, text=black!75},
}`;

function tabular([headings, ...rows]: string[][]): string[] {
  if (!headings) return [];
  // The braces keep a cell that starts with "[" or "*" from being read as part of the "\\" before it.
  const row = (cells: string[]) => `  ${cells.map((cell) => `{${tex(cell)}}`).join(" & ")} \\\\`;
  const opening = `\\par\\medskip\\footnotesize\n\\begin{tabular}{${"r".repeat(headings.length)}}`;
  return [opening, `${row(headings)} \\hline`, ...rows.map(row), "\\end{tabular}"];
}

function axes({ figures, aspect, heat }: Contents, colors: Map<string, string>): string[] {
  const total = figures.reduce((sum, { weight }) => sum + weight, 0);
  return figures.map((figure, index) => {
    const height = ((WIDTH * aspect * figure.weight) / total).toFixed(3);
    const placement = [
      `name=axis${index + 1}, height=${height}\\linewidth`,
      ...(index > 0 ? [`at={(axis${index}.south west)}, anchor=north west, yshift=-2.8em`] : []),
      `title={${tex(figure.y.title)}}`,
      index === figures.length - 1 ? `xlabel={${tex(figure.x.title)}}` : "xticklabel=\\empty",
    ];
    return new Plot(figure, colors).environment(placement, heat);
  });
}

/** pdflatex has no letters for some scripts. It prints "?" for them, and the source keeps them for LuaLaTeX. */
function standIns(source: string): string[] {
  const codes = unknownSigns(source);
  if (codes.length === 0) return [];
  return [
    "% pdflatex lacks these characters. To print them, use LuaLaTeX or XeLaTeX with a font that has them.",
    "\\ifdefined\\DeclareUnicodeCharacter",
    ...codes.map((code) => `  \\DeclareUnicodeCharacter{${code}}{?}`),
    "\\fi",
  ];
}

const REUSE =
  "% To use it in your notes, copy its figure environment, and the lines between the class and the document.";

/** The first line tells an editor which program to run. \RequireTUTeX stops pdflatex with a clear message. */
const chinesePreamble = () => [
  "% !TEX program = xelatex",
  `% ${tex(text("export-chinese-tex"))}`,
  REUSE,
  "\\documentclass{article}",
  "\\usepackage{iftex}",
  "\\RequireTUTeX",
  currentLanguage().tag.startsWith("zh") ? "\\usepackage{ctex}" : "\\usepackage[scheme=plain]{ctex}",
];

const latinPreamble = (figure: string) => [
  "% Made by SGD Lab. Compile this file with pdflatex.",
  REUSE,
  "\\documentclass{article}",
  ...standIns(figure),
];

export function texDocument(contents: Contents): string {
  const colors = new Map<string, string>();
  const environments = axes(contents, colors);
  const { caption, table } = contents;
  const figure = [
    "\\begin{figure}[htbp]\n\\centering\n\\begin{tikzpicture}",
    STYLES,
    ...[...colors].map(([rgb, name]) => `\\definecolor{${name}}{RGB}{${rgb}}`),
    ...environments,
    "\\end{tikzpicture}",
    ...tabular(table),
    ...(caption.length > 0 ? [`\\caption{${caption.map(tex).join("\n  ")}}`] : []),
    "\\end{figure}",
  ].join("\n");
  return [
    ...(hasChinese(figure) ? chinesePreamble() : latinPreamble(figure)),
    "\\usepackage{pgfplots}",
    "\\pgfplotsset{compat=1.18}",
    "\\begin{document}",
    figure,
    "\\end{document}\n",
  ].join("\n");
}
