// One figure as an `axis` environment, with a table of numbers for each curve.
import type { Point } from "../../ui/viewport.ts";
import type { Color, Figure, Marks, Stroke } from "../figures.ts";
import { numberTex, PlotAxis } from "./axis.ts";
import { clipLine } from "./clip.ts";
import { tex } from "./tex.ts";

/** TikZ's nearest to each of the page's patterns. */
const DASHES = [
  "dash pattern=on 6pt off 2pt",
  "densely dashed",
  "densely dotted",
  "dashdotted",
  "dash pattern=on 9pt off 4pt",
  "dashdotdotted",
];
const MARKERS: Record<string, string> = {
  Circle: "mark=*",
  Square: "mark=square*",
  Triangle: "mark=triangle*",
  Diamond: "mark=diamond*",
  Wedge: "mark=triangle*, every mark/.append style={rotate=180}",
  Plus: "mark=+",
  Hexagon: "mark=pentagon*",
  Star: "mark=star",
};
/** TeX points for each CSS pixel. */
const SCALE = 0.55;
/** More dots than this could fill pdflatex's memory. */
const MAX_DOTS = 4000;

const length = (pixels: number) => `${Number((SCALE * pixels).toFixed(2))}pt`;
const rows = (points: number[][]) => points.map((row) => `  ${row.map(numberTex).join(" ")}`).join("\n");

export class Plot {
  private readonly x: PlotAxis;
  private readonly y: PlotAxis;
  private readonly figure: Figure;
  /** The names of the document's colours, by their "r,g,b". */
  private readonly colors: Map<string, string>;
  private readonly listed = new Set<string>();
  private readonly options: string[] = [];

  constructor(figure: Figure, colors: Map<string, string>) {
    [this.figure, this.colors] = [figure, colors];
    [this.x, this.y] = [new PlotAxis("x", figure.x), new PlotAxis("y", figure.y)];
  }

  /** `heat` has the colours of a colour bar, from low to high. */
  environment(placement: string[], heat: Color[]): string {
    const marks = this.figure.marks.map(({ Line, Band, Dots, Cell, Shade, Upright, Spot, Key }) => {
      if (Line) return this.line(Line);
      if (Band) return this.band(Band);
      if (Dots) return this.dots(Dots);
      if (Cell) return this.cell(Cell);
      if (Shade) return this.shade(Shade);
      if (Upright) return this.upright(Upright);
      if (Spot) return this.spot(Spot);
      if (Key) this.colorBar(Key, heat);
      return "";
    });
    const options = ["sgd axis", ...placement, ...this.x.options, ...this.y.options, ...this.options];
    return [
      "\\begin{axis}[",
      ...options.map((option) => `  ${option}${option.startsWith("%") ? "" : ","}`),
      "]",
      // An axis with no plot ignores its limits.
      `\\addplot[draw=none, forget plot] coordinates {(${[this.x, this.y].map((axis) => numberTex(axis.value(0.5))).join()})};`,
      ...marks.filter(Boolean),
      "\\end{axis}",
    ].join("\n");
  }

  private color({ rgb }: Color): string {
    return (
      this.colors.get(rgb.join()) ??
      this.colors.set(rgb.join(), `sgd${this.colors.size + 1}`).get(rgb.join())!
    );
  }

  private paint(color: Color, role = "color"): string {
    return `${role}=${this.color(color)}${color.alpha < 1 ? `, opacity=${numberTex(color.alpha)}` : ""}`;
  }

  private pen({ color, width, dash }: Stroke): string {
    return `${this.paint(color)}, line width=${length(width)}${dash === null ? "" : `, ${DASHES[dash]}`}`;
  }

  private place([x, y]: Point): string {
    return `(axis cs:${this.x.coordinate(x)},${this.y.coordinate(y)})`;
  }

  private held([x, y]: Point): Point {
    return [this.x.held(x), this.y.held(y)];
  }

  private isInSight([x, y]: Point): boolean {
    const isOn = (axis: PlotAxis, value: number) => Math.abs(axis.share(value) - 0.5) <= 0.5 + 1e-9;
    return isOn(this.x, x) && (isOn(this.y, y) || this.y.isOnZeroRow(y));
  }

  /** A name enters the legend once. */
  private plot(name: string, style: string, table: string, ending = ""): string {
    const isListed = name !== "" && !this.listed.has(name);
    this.listed.add(name);
    const plot = `\\addplot[${style}${isListed ? "" : ", forget plot"}] table {\n  x y\n${table}\n}${ending};`;
    return isListed ? `${plot}\n\\addlegendentry{${tex(name)}}` : plot;
  }

  private line({ name, label, is_hidden, points, stroke, marker }: Marks["Line"]): string {
    if (is_hidden) return "";
    // After one step a curve is a single point, which only its marker shows.
    const stretches = clipLine(this.x, this.y, points.length === 1 ? [points[0]!, points[0]!] : points);
    if (stretches.length === 0) return name && this.outOfSight(label, points, stroke);
    const spacing = Math.ceil(stretches.flat().length / 4);
    const marks = marker ? `${MARKERS[marker] ?? "mark=*"}, mark repeat=${spacing}` : "no marks";
    // An empty row breaks the line.
    const [style, table] = [`${this.pen(stroke)}, ${marks}`, stretches.map(rows).join("\n\n")];
    const looksAlike = ({ Line }: Partial<Marks>) =>
      Line?.label &&
      Line.label !== label &&
      Line.marker === marker &&
      this.pen(Line.stroke) === this.pen(stroke);
    if (!label || !this.figure.marks.some(looksAlike)) return this.plot(label, style, table);
    // A legend could not tell these lines apart.
    const end = stretches.at(-1)!.at(-1)!;
    const side = this.x.share(end[0]) > 0.8 ? "above left" : "right";
    return `${this.plot("", style, table)}\n\\node[sgd note, ${side}] at ${this.place(end)} {${tex(label)}};`;
  }

  /** The legend says where the curve has gone, as its label does on the page. */
  private outOfSight(label: string, points: Point[], stroke: Stroke): string {
    const share = this.y.share(points.findLast(([, y]) => !Number.isNaN(y))?.[1] ?? NaN);
    if (!label || !(share < 0 || share > 1)) return "";
    return `\\addlegendimage{${this.pen(stroke)}}\n\\addlegendentry{${tex(`${label} ${share < 0 ? "↓" : "↑"}`)}}`;
  }

  private band({ name, points, color }: Marks["Band"]): string {
    const known = points.filter((row) => !row.some(Number.isNaN));
    if (known.length < 2) return "";
    const [lows, highs] = [1, 2].map((side) => known.map((row) => this.held([row[0], row[side]!])));
    const style = `draw=none, ${this.paint(color, "fill")}, area legend`;
    const plot = this.plot(name, style, rows([...lows!, ...highs!.reverse()]), " -- cycle");
    return `% The lower edge of a band, and then its upper edge backwards.\n${plot}`;
  }

  private dots({ name, points, color, radius }: Marks["Dots"]): string {
    const shown = points.filter((point) => this.isInSight(point)).map((point) => this.held(point));
    if (shown.length === 0) return "";
    const stride = Math.ceil(shown.length / MAX_DOTS);
    const style = `only marks, mark=*, mark size=${length(radius)}, ${this.paint(color)}, draw opacity=0`;
    // White dots only hollow out others.
    const listed = color.rgb.every((channel) => channel === 255) ? "" : name;
    const plot = this.plot(listed, style, rows(shown.filter((_, index) => index % stride === 0)));
    return stride > 1 ? `% One dot in ${stride}, of ${shown.length}.\n${plot}` : plot;
  }

  private cell({ corners, color, reading }: Marks["Cell"]): string {
    if (corners.flat().some(Number.isNaN)) return "";
    const [from, to] = corners.map((corner) => this.place(this.held(corner)));
    const value = reading ? ` % ${numberTex(reading[1])}` : "";
    return `\\fill[${this.paint(color)}] ${from} rectangle ${to};${value}`;
  }

  private shade({ above, label }: Marks["Shade"]): string {
    if (!(this.y.share(above) < 1)) return "";
    const corner = this.place(this.held([-Infinity, above]));
    // A thin strip has no room for the words.
    const words = this.y.share(above) < 0.94 ? ` node[sgd note, below left, opacity=1] {${tex(label)}}` : "";
    return `\\fill[gray, opacity=0.12] ${corner} rectangle (rel axis cs:1,1)${words};`;
  }

  private upright({ x, stroke, label }: Marks["Upright"]): string {
    if (!this.isInSight([x, this.y.value(0.5)])) return "";
    // Their labels could cover each other, so they are in the legend.
    const ends = [this.y.floor, this.y.value(1)].map((y) => [x, y]);
    return this.plot(label, `${this.pen(stroke)}, no marks`, rows(ends));
  }

  private spot({ at, marker, color, label }: Marks["Spot"]): string {
    if (!this.isInSight(at)) return "";
    const style = `only marks, ${MARKERS[marker] ?? "mark=*"}, mark size=2.4pt, color=${this.color(color)}`;
    const side = this.x.share(at[0]) > 0.7 ? "left" : "right";
    const words = `\n\\node[sgd note, above ${side}] at ${this.place(this.held(at))} {${tex(label)}};`;
    return this.plot("", style, rows([this.held(at)])) + (label ? words : "");
  }

  private colorBar({ range }: Marks["Key"], heat: Color[]): void {
    const [low, high] = range.map((end) => numberTex(Math.log10(end)));
    this.options.push(
      `colormap={sgd}{${heat.map(({ rgb }) => `rgb255=(${rgb.join()})`).join(" ")}}`,
      `colorbar, point meta min=${low}, point meta max=${high}`,
      "colorbar style={yticklabel={$10^{\\pgfmathprintnumber{\\tick}}$}}",
      "legend style={at={(1.28,1)}}",
    );
  }
}
