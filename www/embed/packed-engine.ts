// The engine inside a script. It is packed first, since a server compresses base64 text poorly.
import packed from "#wasm-xz";
import { XzReadableStream } from "xz-decompress";

export function unpackEngine(): Promise<ArrayBuffer> {
  return new Response(new XzReadableStream(new Blob([packed]).stream())).arrayBuffer();
}
