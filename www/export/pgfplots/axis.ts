// One axis of a figure in pgfplots. TeX cannot compute with lengths far outside the page, so data is cut to the axis.
import type { Axis } from "../figures.ts";

/** The share of the axis between its lowest value and the row for exact zeros. */
const ZERO_ROW = 0.08;
const MAX_TICKS = 7;

/** Ten digits keep apart the values on the narrowest axis. */
export const numberTex = (value: number): string => String(Number(value.toPrecision(10)));

const powerTex = (exponent: number) => (exponent === 0 ? "1" : `10^{${exponent}}`);

const roundTex = (value: number) => numberTex(value).replace(/e\+?(.*)/, "\\cdot10^{$1}");

/** At most `most` whole numbers from `low` to `high`, evenly spaced. */
function exponents(low: number, high: number, most: number): number[] {
  const stride = Math.max(1, Math.ceil((high - low) / most));
  const first = Math.ceil(low / stride - 1e-9);
  const length = Math.floor(high / stride + 1e-9) - first + 1;
  return Array.from({ length }, (_, index) => stride * (first + index));
}

export class PlotAxis {
  readonly isLog: boolean;
  readonly hasZeroRow: boolean;
  /** Set on a scale that is linear within about ±unit and logarithmic beyond. */
  private readonly unit: number | undefined;
  private readonly name: "x" | "y";
  private readonly range: [number, number];

  constructor(name: "x" | "y", { scale, range, zero_row }: Axis) {
    [this.name, this.range, this.isLog] = [name, range, scale === "Log"];
    this.hasZeroRow = this.isLog && zero_row;
    this.unit = typeof scale === "object" ? scale.Signed.unit : undefined;
  }

  /** 0 at the low end and 1 at the high end, as on the page. NaN stays NaN. */
  share(value: number): number {
    const [low, high] = this.ends;
    return Math.max(-1e4, Math.min(1e4, (this.forward(value) - low) / (high - low)));
  }

  value(share: number): number {
    const [low, high] = this.ends;
    const position = low + share * (high - low);
    if (this.unit) return Math.sign(position) * Math.expm1(Math.abs(position)) * this.unit;
    return this.isLog ? 10 ** position : position;
  }

  isOnZeroRow(value: number): boolean {
    return this.hasZeroRow && value === 0;
  }

  /** The nearest value that the axis shows. A zero gives the height of its row. */
  held(value: number): number {
    return this.isOnZeroRow(value) ? this.floor : Math.max(this.range[0], Math.min(this.range[1], value));
  }

  get floor(): number {
    return this.hasZeroRow ? this.value(-ZERO_ROW) : this.range[0];
  }

  /** A value for `axis cs`, which unlike a plot does not pass through the axis's filter. */
  coordinate(value: number): string {
    return numberTex(this.unit ? this.forward(value) : value);
  }

  get options(): string[] {
    const { name, unit, range } = this;
    const low = this.hasZeroRow ? this.value(-1.25 * ZERO_ROW) : range[0];
    const limits = `${name}min=${this.coordinate(low)}, ${name}max=${this.coordinate(range[1])}`;
    if (unit) {
      const filter = `${name} filter/.expression={sign(${name})*ln(1+abs(${name})/${numberTex(unit)})}`;
      return [
        "% A signed log scale. The tables hold the true values.",
        filter,
        limits,
        ...this.signedTicks(unit),
      ];
    }
    if (!this.isLog) return [limits];
    const [from, to] = this.ends;
    // Left to itself, pgfplots would label a short axis with 10^0.2 and the like.
    if (!this.hasZeroRow && to - from < 1.7)
      return [
        `${name}mode=log, ${limits}`,
        ...this.ticks(this.roundValues().map((value) => [value, roundTex(value)])),
      ];
    if (!this.hasZeroRow)
      return [`${name}mode=log, ${limits}`, `${name}tickten={${exponents(from, to, MAX_TICKS).join()}}`];
    const powers = exponents(from, to, MAX_TICKS).map((power) => [10 ** power, powerTex(power)] as const);
    return [
      `${name}mode=log, ${limits}`,
      `% An exact zero is plotted at ${numberTex(this.floor)}, and labelled 0.`,
      ...this.ticks([[this.floor, "0"], ...powers]),
    ];
  }

  private get ends(): [number, number] {
    return [this.forward(this.range[0]), this.forward(this.range[1])];
  }

  private forward(value: number): number {
    if (this.unit) return Math.sign(value) * Math.log1p(Math.abs(value) / this.unit);
    return this.isLog ? Math.log10(Math.max(0, value)) : value;
  }

  /** 1, 2 and 5 times the powers of ten, or on a still shorter axis three values along it. */
  private roundValues(): number[] {
    const [low, high] = this.range;
    const decade = 10 ** Math.floor(Math.log10(low));
    const round = [1, 2, 5, 10, 20, 50, 100, 200]
      .map((factor) => factor * decade)
      .filter((value) => low <= value && value <= high);
    const digits = Math.min(10, Math.max(2, Math.ceil(1.7 - Math.log10(high / low - 1))));
    return round.length > 2
      ? round
      : [0.15, 0.5, 0.85].map((share) => Number(this.value(share).toPrecision(digits)));
  }

  private signedTicks(unit: number): string[] {
    const [low, high] = this.range;
    const largest = Math.max(high, -low, 20 * unit);
    const powers = exponents(Math.log10(2 * unit), Math.log10(largest), low < -unit ? 3 : MAX_TICKS);
    const side = (sign: number) =>
      powers.map((power) => [sign * 10 ** power, (sign < 0 ? "-" : "") + powerTex(power)] as const);
    const isClearOfZero = ([value]: readonly [number, string]) =>
      low <= value && value <= high && Math.abs(this.share(value) - this.share(0)) > 0.06;
    return this.ticks([[0, "0"], ...[...side(-1), ...side(1)].filter(isClearOfZero)]);
  }

  private ticks(ticks: (readonly [number, string])[]): string[] {
    const sorted = ticks.toSorted(([a], [b]) => a - b);
    return [
      `${this.name}tick={${sorted.map(([value]) => this.coordinate(value)).join()}}`,
      `${this.name}ticklabels={${sorted.map(([, label]) => `$${label}$`).join()}}`,
    ];
  }
}
