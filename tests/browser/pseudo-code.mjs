// Reads the One step panel as it is typeset, and evaluates its formulas with none of the engine's code.

/** Runs in the page. A formula becomes a list of tokens, in which a letter and its marks are one name. */
export function readListing(lab) {
  const tokens = (node) => {
    const parts = [...node.children].map(tokens);
    const [base, first, second] = parts;
    const marked = (mark) => [...base.slice(0, -1), base.at(-1) + mark];
    const raised = (name, up) =>
      /^[′∗*]$/.test(up.join("")) ? [name + up[0]] : [name, "^", "(", ...up, ")"];
    switch (node.localName) {
      case "msub":
        return marked(`_${first.join("")}`);
      case "msup":
        return [...base.slice(0, -1), ...raised(base.at(-1), first)];
      case "msubsup":
        return raised(`${base[0]}_${first.join("")}`, second);
      case "mover":
        return marked(first[0]);
      case "msqrt":
        return ["√", "(", ...parts.flat(), ")"];
      case "mfrac":
        return ["(", "(", ...base, ")", "/", "(", ...first, ")", ")"];
      default:
        return parts.length > 0
          ? parts.flat()
          : [node.textContent.replace(/[\s\u2061\u200b]/g, "")].filter(Boolean);
    }
  };
  const read = (part) => {
    const data = part.querySelector("data");
    const numbers = data?.value.split(",").map(Number);
    return {
      keyword: part.querySelector("b")?.textContent,
      formula: tokens(part.querySelector("math")),
      words: data?.textContent,
      value: numbers?.length === 1 ? numbers[0] : numbers,
      runs: !part.querySelector("button:disabled"),
    };
  };
  const all = (selector) => [...lab.shadowRoot.querySelectorAll(`.one-step ${selector}`)].map(read);
  return { given: all(".given > span:has(math)"), lines: all("li") };
}

/** Numbers and pairs mix coordinate by coordinate. */
export const each =
  (operation) =>
  (...values) =>
    values.some(Array.isArray)
      ? [0, 1].map((axis) => operation(...values.map((value) => value[axis] ?? value)))
      : operation(...values);

export const plus = each((a, b) => a + b);
export const minus = each((a, b) => a - b);
export const times = each((a, b) => a * b);
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1];
const over = each((a, b) => a / b);

/** `names` holds values and functions. Throws on a name that has no value yet. */
export function evaluate(formula, names) {
  const rest = [...formula];
  const takes = (token) => rest[0] === token && rest.shift();
  const listUpTo = (end) => {
    const list = [sum()];
    while (takes(",")) list.push(sum());
    if (!takes(end)) throw new Error(`${formula.join(" ")} lacks ${end}`);
    return list;
  };
  function atom() {
    const token = rest.shift();
    if (token === "(") return listUpTo(")")[0];
    if (token === "⌊") return Math.floor(listUpTo("⌋")[0]);
    if (token === "⟨") return dot(...listUpTo("⟩"));
    if (token === "‖") return Math.hypot(...listUpTo("‖")[0]);
    if (token === "√") return each(Math.sqrt)(atom());
    if (/^\d+$/.test(token)) return Number(token);
    const named = names[token];
    if (named === undefined) throw new Error(`${token} has no value in ${formula.join(" ")}`);
    return typeof named === "function" && takes("(") ? named(...listUpTo(")")) : named;
  }
  function power() {
    const base = atom();
    return takes("^") ? each(Math.pow)(base, atom()) : base;
  }
  function product() {
    let value = power();
    while (rest.length > 0 && !"+−,)⌋⟩‖≤".includes(rest[0])) {
      const operation = takes("/") ? over : times;
      if (!takes("⊙")) takes("⋅");
      value = operation(value, power());
    }
    return value;
  }
  function sum() {
    let value = product();
    while (rest[0] === "+" || rest[0] === "−")
      value = (rest.shift() === "+" ? plus : minus)(value, product());
    return value;
  }
  const value = sum();
  const result = takes("≤") ? value <= sum() : value;
  if (rest.length > 0) throw new Error(`${rest.join(" ")} is left over in ${formula.join(" ")}`);
  return result;
}
