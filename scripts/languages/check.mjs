// Compares a language's files with the English ones, and with the hashes of the English that they were made from.
import { hash } from "node:crypto";
import { existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { checkPhrases } from "./phrases.mjs";
import { checkBibliography, checkLesson, checkProofs } from "./prose.mjs";

const read = (path) => (existsSync(path) ? readFileSync(path, "utf8") : undefined);
const list = (pattern, cwd) =>
  globSync(pattern, { cwd })
    .map((path) => path.replaceAll("\\", "/"))
    .sort();
const hashOf = (english) => hash("sha256", english).slice(0, 8);

/** Each file that the language has or needs, with its faults and its units: the parts that have a hash each. */
function filesOf(root, folder) {
  const job = (name, check, english) => ({
    name,
    run: () => check(read(join(root, english)), read(join(folder, name)), basename(folder)),
  });
  const proofFiles = list("proofs/*.md", folder);
  const proofs = (names) =>
    checkProofs(
      read(join(root, "docs/theory.md")),
      names.map((name) => read(join(folder, name))).join("\n\n"),
    );
  const only = (isMissing, { faults, units }) => ({
    faults: isMissing ? [] : faults,
    units: units.filter((unit) => unit.isMissing === isMissing),
  });
  const jobs = [
    ...list("*.ftl", join(root, "locales/en")).map((name) => job(name, checkPhrases, `locales/en/${name}`)),
    ...list("lessons/**/*.md", root).map((name) => job(name, checkLesson, name)),
    job("bibliography.md", checkBibliography, "docs/bibliography.md"),
    ...proofFiles.map((name) => ({ name, run: () => only(false, proofs([name])) })),
    { name: "proofs", run: () => only(true, proofs(proofFiles)) },
    {
      name: "terms.md",
      run: () => ({ faults: existsSync(join(folder, "terms.md")) ? [] : ["is missing"], units: [] }),
    },
  ];
  const extra = list("**/*.{ftl,md}", folder).filter((name) => !jobs.some((each) => each.name === name));
  return [
    ...jobs,
    ...extra.map((name) => ({ name, run: () => ({ faults: ["has no English file"], units: [] }) })),
  ];
}

/**
 * For each file under one of `paths`, or each file if there are none: its `faults`, the keys that are `older` than
 * their English, and the English that is still `toDo`. With `record`, a file without faults is noted as current.
 */
export function checkLanguage(root, language, paths = [], record = false) {
  const folder = join(root, "locales", language);
  const isAsked = ({ name }) => paths.length === 0 || paths.some((path) => `${name}/`.startsWith(`${path}/`));
  return filesOf(root, folder)
    .filter(isAsked)
    .map(({ name, run }) => {
      const { faults, units } = run();
      const [missing, present] = [true, false].map((wanted) =>
        units.filter((unit) => !!unit.isMissing === wanted),
      );
      const recordPath = join(folder, "hashes", `${name}.json`);
      if (record && faults.length === 0 && present.length > 0) {
        const hashes = Object.fromEntries(present.map(({ key, english }) => [key, hashOf(english)]));
        mkdirSync(dirname(recordPath), { recursive: true });
        writeFileSync(recordPath, `${JSON.stringify(hashes, null, 1)}\n`);
      }
      const recorded = JSON.parse(read(recordPath) ?? "{}");
      const older = present.filter(({ key, english }) => recorded[key] !== hashOf(english));
      for (const { key, mustBeCurrent } of older)
        if (mustBeCurrent && key in recorded) faults.push(`${key}: the English choices have changed`);
      if (missing.length > 0 && present.length === 0) faults.push(`${missing.length} parts are missing`);
      else faults.push(...missing.map(({ key }) => `${key}: is missing`));
      const toDo = units.filter((unit) => unit.isMissing || older.includes(unit));
      return {
        name,
        faults,
        older: older.map(({ key }) => key),
        isRecorded: existsSync(recordPath),
        toDo: [...Map.groupBy(toDo, ({ heading }) => heading)]
          .flatMap(([heading, group]) =>
            [heading ?? [], ...new Set(group.map(({ source }) => source))].flat(),
          )
          .join("\n"),
      };
    });
}
