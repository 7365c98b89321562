// Plain text as LaTeX that pdflatex sets with no further package. No text can become a command.

const table = (signs: string, meanings: string[]) =>
  [...signs].map((sign, at) => [sign, meanings[at]!] as const);
const commands = (signs: string, names: string) =>
  table(
    signs,
    names.split(/\s+/).map((name) => `\\${name}{}`),
  );

const IN_TEXT = new Map([
  ...table("#%&{}", ["\\#", "\\%", "\\&", "\\{", "\\}"]),
  ...commands("_~…", "textunderscore textasciitilde dots"),
  ...table(`"“”«»‘’–—‐‑\u00a0\u202f`, "''|``|''|``|''|`|'|--|---|-|-|~|\\,".split("|")),
  ...commands("ßæÆœŒøØłŁ", "ss ae AE oe OE o O l L"),
]);

const IN_MATH = new Map([
  ...table("<>|−∣ℯ′*^", [..."<>|-|e", "{}'", "{}^*", "{}^\\wedge{}"]),
  ...table("¼½¾", ["\\frac14", "\\frac12", "\\frac34"]),
  ...commands(
    "αβγδεζηθϑικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ",
    `alpha beta gamma delta varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi pi rho sigma tau upsilon
     varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega`,
  ),
  ...commands(
    "\\$±·⋅×÷‖√∞∫∑∇∂≤≥≠≈≼∈⊙∗∘○●•∙⌈⌉⌊⌋⟨⟩←→↑↓↦ℓ",
    `backslash mathdollar pm cdot cdot times div Vert surd infty int Sigma nabla partial leq geq neq approx preceq in
     odot ast circ circ bullet bullet bullet lceil rceil lfloor rfloor langle rangle leftarrow rightarrow uparrow
     downarrow mapsto ell`,
  ),
]);

/** Unicode's combining accents. */
const ACCENTS = new Map(
  table("\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327", [..."`'^~=u.\"rHvc"]),
);

/** A run of superscripts, a run of subscripts, or one sign with its accents. */
const PIECE = /(?<up>[⁰¹²³⁴-⁻ⁱⁿᵀᵉᵏᵗʲ]+)|(?<down>[₀-₋ₐ-ₜᵢ]+)|(?<sign>[^])(?<accents>\p{M}*)/gu;

const math = (tex: string) => `\\(${tex}\\)`;
const lowered = (signs: string) => signs.normalize("NFKC").replaceAll("−", "-");

function letter(sign: string, accents: string): string | undefined {
  const bare = IN_MATH.has(sign) ? math(IN_MATH.get(sign)!) : (IN_TEXT.get(sign) ?? /[ -~]/.exec(sign)?.[0]);
  if (bare === undefined || [...accents].some((accent) => !ACCENTS.has(accent))) return undefined;
  return [...accents].reduce((tex, accent) => `\\${ACCENTS.get(accent)}{${tex}}`, bare);
}

/** Other signs, such as Chinese characters, stay as they are. See `unknownSigns`. */
export function tex(plain: string): string {
  const line = plain.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ").replace(/[\p{Cf}\p{Cs}]/gu, "");
  const pieces = [...line.normalize("NFD").matchAll(PIECE)].map(({ 0: whole, groups }) => {
    const { up, down, sign = "", accents = "" } = groups!;
    if (up || down) return math(up ? `{}^{${lowered(up)}}` : `{}_{${lowered(down!)}}`);
    // An accent that LaTeX lacks must not leave a special sign unescaped.
    return letter(sign, accents) ?? (letter(sign, "") === undefined ? whole : letter(sign, "") + accents);
  });
  return pieces.join("").replaceAll("\\)\\(", "").normalize();
}

export const hasChinese = (words: string): boolean => /\p{Script=Han}/u.test(words);

/** The code points, in hexadecimal, of the signs in a document that pdflatex would stop at. */
export const unknownSigns = (source: string): string[] =>
  [...new Set(source.match(/[^\0-~]/gu))].map((sign) =>
    sign.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0"),
  );
