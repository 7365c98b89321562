import { cpSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { inPackage } from "./paths.mjs";

export const usage = [
  "copy DIR [--force]",
  "Write the static site into DIR. --force replaces files of the same names.",
];
export const options = { force: { type: "boolean", short: "f" } };

export function run([folder, ...extra], { force }) {
  if (!folder || extra.length > 0) throw new Error(`copy takes one folder: sgd-lab ${usage[0]}`);
  return `Wrote ${copySite(inPackage("dist"), folder, force)} files to ${folder}`;
}

/** Copies the site and returns how many files it has. Without `force`, one clash means that nothing is written. */
function copySite(site, folder, force) {
  const files = readdirSync(site, { recursive: true }).filter(
    (file) => statSync(join(site, file)).isFile() && !file.startsWith(`types${sep}`),
  );
  const clashes = (file) =>
    existsSync(join(folder, file)) &&
    !readFileSync(join(folder, file)).equals(readFileSync(join(site, file)));
  const atRisk = force ? [] : files.filter(clashes);
  if (atRisk.length > 0) {
    throw new Error(
      `${folder} already has a different ${atRisk.join(", ")}. Nothing was written. ` +
        "Pick another folder, or add --force to replace them.",
    );
  }
  for (const file of files) cpSync(join(site, file), join(folder, file));
  return files.length;
}
