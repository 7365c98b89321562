// Checks translations against the English. It needs no build. docs/languages.md describes it.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import "./import-catalogue.mjs";

const { checkLanguage } = await import("./languages/check.mjs");
const root = join(import.meta.dirname, "..");
const {
  values: { todo, record },
  positionals: [language, ...paths],
} = parseArgs({
  allowPositionals: true,
  options: { todo: { type: "boolean" }, record: { type: "boolean" } },
});

const languages = language ? [language] : readdirSync(join(root, "locales")).filter((name) => name !== "en");
for (const each of languages) {
  const inside = paths.map((path) => path.replace(`locales/${each}/`, "").replace(/\/$/, ""));
  const files = checkLanguage(root, each, inside, record);
  let count = 0;
  for (const { name, faults, older, isRecorded, toDo } of files) {
    const path = `locales/${each}/${name}`;
    if (todo && toDo) console.log(`==> ${path}\n${toDo}\n`);
    if (todo) continue;
    for (const fault of faults) console.log(`${path}: ${fault}`);
    if (older.length > 0)
      console.log(
        `${path}: ${isRecorded ? `older than its English: ${older.join(", ")}` : "not yet recorded"}`,
      );
    count += faults.length;
  }
  if (files.length === 0) console.log(`${each} has no ${paths.join(" or ")}`);
  else if (!todo) console.log(`${each}: ${files.length} files checked, ${count} faults`);
  if (count > 0 || files.length === 0) process.exitCode = 1;
}
