// The engine inside a script. It is gzipped first, since a server compresses base64 text poorly.
import packed from "#wasm-gzip";

export function unpackEngine(): Promise<ArrayBuffer> {
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
