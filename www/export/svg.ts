// A canvas context that writes SVG in place of pixels. It is a real one with its drawing methods replaced,
// so the browser still keeps its styles and transforms, and measures its text.
import type { Context } from "../ui/pen.ts";
import { currentLanguage } from "../text/language.ts";

const ANCHORS = { left: "start", start: "start", center: "middle", right: "end", end: "end" };

const short = (value: number) => Number(value.toFixed(2));
const escaped = (text: string) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function tag(name: string, attributes: Record<string, string | number | undefined>, content = ""): string {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const start = [name, ...given.map(([key, value]) => `${key}="${escaped(String(value))}"`)].join(" ");
  return content ? `<${start}>${content}</${name}>` : `<${start}/>`;
}

/** A canvas ignores a point that is not finite, and starts a path at its first `lineTo`. */
class Path {
  data = "";

  add(command: "M" | "L", x: number, y: number): void {
    if (Number.isFinite(x + y)) this.data += `${this.data ? command : "M"}${short(x)} ${short(y)}`;
  }

  close(): void {
    if (this.data) this.data += "Z";
  }

  arc(x: number, y: number, radius: number, from: number, to: number): void {
    if (!Number.isFinite(x + y)) return;
    const at = (angle: number) => [x + radius * Math.cos(angle), y + radius * Math.sin(angle)] as const;
    this.add("L", ...at(from));
    // In two halves, since one SVG arc cannot be a whole circle.
    for (const angle of [(from + to) / 2, to])
      this.data += `A${short(radius)} ${short(radius)} 0 0 1 ${at(angle).map(short).join(" ")}`;
  }

  rectangle(x: number, y: number, width: number, height: number, radius = 0): this {
    if (!Number.isFinite(x + y + width + height)) return this;
    const [left, top, right, bottom] = [x + radius, y + radius, x + width - radius, y + height - radius];
    this.add("M", left, y);
    for (const [turn, centerX] of [right, right, left, left].entries()) {
      const centerY = turn % 3 === 0 ? top : bottom;
      if (radius > 0) this.arc(centerX, centerY, radius, ((turn - 1) * Math.PI) / 2, (turn * Math.PI) / 2);
      else if (turn < 3) this.add("L", centerX, centerY);
    }
    this.close();
    return this;
  }
}

/** Colour and opacity apart, as SVG 1.1 and so drawing programs and LaTeX converters want them. */
function ink(context: Context, role: "fill" | "stroke") {
  const color = context[`${role}Style`] as string;
  const [, rgb, alpha = 1] = /^rgba\((.+), (.+)\)$/.exec(color) ?? [];
  const opacity = short(Number(alpha) * context.globalAlpha);
  const paint = {
    [role]: rgb ? `rgb(${rgb})` : color,
    [`${role}-opacity`]: opacity < 1 ? opacity : undefined,
  };
  if (role === "fill") return paint;
  return {
    ...paint,
    fill: "none",
    "stroke-width": context.lineWidth,
    "stroke-linejoin": context.lineJoin,
    "stroke-linecap": context.lineCap,
    "stroke-dasharray": context.getLineDash().join(" ") || undefined,
  };
}

export function recordSvg(
  width: number,
  height: number,
  title: string,
  paint: (context: Context) => void,
): string {
  const context = document.createElement("canvas").getContext("2d")!;
  context.textRendering = "geometricPrecision";
  const [save, restore] = [context.save.bind(context), context.restore.bind(context)];
  const lines = [tag("title", {}, escaped(title))];
  /** For each `save`, how many clipping groups have been opened since. */
  const clips = [0];
  let path = new Path();

  const transform = () => (context.getTransform().isIdentity ? undefined : context.getTransform().toString());
  const shape = ({ data }: Path, style: object) =>
    data && lines.push(tag("path", { d: data, ...style, transform: transform() }));
  const writer = (role: "fill" | "stroke") => (content: string, x: number, y: number) => {
    const [, weight, size, family] = /^(bold |\d+ )?.*?([\d.]+)px (.+)$/.exec(context.font)!;
    const place = { x: short(x), y: short(y - context.measureText(content).alphabeticBaseline) };
    const type = {
      "xml:space": "preserve",
      "font-family": family,
      "font-size": size,
      "font-weight": weight?.trim(),
    };
    const attributes = {
      ...place,
      ...type,
      "text-anchor": ANCHORS[context.textAlign],
      ...ink(context, role),
    };
    if (content) lines.push(tag("text", { ...attributes, transform: transform() }, escaped(content)));
  };

  const methods = {
    beginPath: () => (path = new Path()),
    closePath: () => path.close(),
    moveTo: (x, y) => path.add("M", x, y),
    lineTo: (x, y) => path.add("L", x, y),
    arc: (x, y, radius, from, to) => path.arc(x, y, radius, from, to),
    rect: (...box) => path.rectangle(...box),
    roundRect: (x, y, across, down, radius) => path.rectangle(x, y, across, down, radius as number),
    fill: (rule) => shape(path, { ...ink(context, "fill"), "fill-rule": rule }),
    stroke: () => shape(path, ink(context, "stroke")),
    fillRect: (...box) => shape(new Path().rectangle(...box), ink(context, "fill")),
    strokeRect: (...box) => shape(new Path().rectangle(...box), ink(context, "stroke")),
    fillText: writer("fill"),
    strokeText: writer("stroke"),
    clip() {
      const id = `clip${lines.length}`;
      lines.push(tag("clipPath", { id }, tag("path", { d: path.data, transform: transform() })));
      lines.push(`<g clip-path="url(#${id})">`);
      clips.push(clips.pop()! + 1);
    },
    save() {
      save();
      clips.push(0);
    },
    restore() {
      restore();
      lines.push("</g>".repeat(clips.pop()!));
    },
  } satisfies Partial<Context>;

  paint(Object.assign(context, methods, { isVector: true }));
  lines.push(...clips.map((count) => "</g>".repeat(count)));
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    width,
    height,
    "xml:lang": currentLanguage().tag,
    "text-rendering": "geometricPrecision",
    viewBox: `0 0 ${width} ${height}`,
  };
  return `<?xml version="1.0" encoding="UTF-8"?>\n${tag("svg", root, lines.filter(Boolean).join("\n"))}\n`;
}
