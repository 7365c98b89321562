// sgd-lab.html is index.html with everything that it would fetch inside it.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export function writeSingleFile(folder, script) {
  // Inside a script, the opening of an HTML comment changes where the parser thinks the script ends.
  const inline = `<script type="module">${script.replaceAll("<!--", "\\x3C!--")}</script>`;
  const page = readFileSync(join(folder, "index.html"), "utf8")
    .replace(/<link[^>]*rel="(module)?preload"[^>]*>/g, "")
    .replace(/<script[^>]*src="page.js"><\/script>/, () => inline);
  writeFileSync(join(folder, "sgd-lab.html"), page);
}
