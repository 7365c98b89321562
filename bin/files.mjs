import { createReadStream } from "node:fs";

/** Reading stops soon after `maxBytes`. The path - is standard input. */
export async function fileAt(path, maxBytes) {
  const parts = [];
  let size = 0;
  try {
    for await (const part of path === "-" ? process.stdin : createReadStream(path)) {
      parts.push(part);
      if ((size += part.length) > maxBytes) break;
    }
  } catch (cause) {
    const reason = { ENOENT: "there is no such file", EISDIR: "it is a folder" }[cause.code] ?? cause.message;
    throw new Error(`${path} cannot be read: ${reason}.`, { cause });
  }
  return new File(parts, path === "-" ? "The input" : path);
}
