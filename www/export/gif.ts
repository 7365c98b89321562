// Writes frames to a looping GIF. Each holds only the pixels that changed, so what stands still cannot flicker.
import { GIFEncoder, nearestColorIndex, quantize } from "gifenc";

const UNCHANGED = 0;
const KEEP_FRAME = 1;

export class Gif {
  private readonly encoder = GIFEncoder();
  private previous: Uint32Array | undefined;

  add({ data, width, height }: ImageData, milliseconds: number): void {
    const { previous } = this;
    const pixels = new Uint32Array(data.buffer);
    const changed = pixels.filter((pixel, index) => pixel !== previous?.[index]);
    const colors = changed.length > 0 ? quantize(new Uint8Array(changed.buffer), 255) : [];
    // gifenc's own mapping drops the low bits, which alone tell the pale contours apart.
    const known = new Map<number, number>();
    const indices = new Uint8Array(pixels.length).fill(UNCHANGED);
    pixels.forEach((pixel, index) => {
      if (pixel === previous?.[index]) return;
      if (!known.has(pixel))
        known.set(pixel, 1 + nearestColorIndex(colors, [...data.subarray(4 * index, 4 * index + 3)]));
      indices[index] = known.get(pixel)!;
    });
    this.encoder.writeFrame(indices, width, height, {
      palette: [[255, 255, 255], ...colors],
      delay: milliseconds,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
    this.previous = pixels;
  }

  finish(): Blob {
    this.encoder.finish();
    return new Blob([this.encoder.bytes()], { type: "image/gif" });
  }
}
