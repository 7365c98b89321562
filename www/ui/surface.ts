// A canvas that keeps its backing store fine enough for its size on screen.

export class Surface {
  readonly canvas = document.createElement("canvas");
  readonly context = this.canvas.getContext("2d")!;
  /** In CSS pixels. */
  width = 0;
  height = 0;
  typeSize = 13;
  /** Canvas pixels per CSS pixel. */
  density = 1;
  private readonly observer = new ResizeObserver(() => this.remeasure());

  constructor(private readonly onResize: () => void) {
    this.canvas.setAttribute("role", "img");
    this.observer.observe(this.canvas);
    addEventListener("resize", this.onWindowResize);
  }

  dispose(): void {
    this.observer.disconnect();
    removeEventListener("resize", this.onWindowResize);
    this.canvas.width = this.canvas.height = 0;
  }

  hasSize(): boolean {
    if (this.width === 0) this.measure();
    return this.width > 0 && this.height > 0;
  }

  /** Clears the canvas. Returns false while it has no size. */
  begin(description: string): boolean {
    if (!this.hasSize()) return false;
    const [width, height] = [Math.round(this.width * this.density), Math.round(this.height * this.density)];
    if (width !== this.canvas.width || height !== this.canvas.height)
      Object.assign(this.canvas, { width, height });
    this.canvas.ariaLabel = description;
    this.context.resetTransform();
    this.context.clearRect(0, 0, width, height);
    this.context.lineJoin = "round";
    return true;
  }

  /** The pointer in CSS pixels of the canvas, even inside a scaled slide. It is finite also while the canvas is hidden. */
  pointer(event: MouseEvent): [number, number] {
    const box = this.canvas.getBoundingClientRect();
    return [
      ((event.clientX - box.left) * this.width) / (box.width || 1),
      ((event.clientY - box.top) * this.height) / (box.height || 1),
    ];
  }

  /** A deck answers a resize by scaling its slides, which no observer reports. */
  private readonly onWindowResize = (): void => void setTimeout(() => this.remeasure());

  private remeasure(): void {
    if (this.measure()) this.onResize();
  }

  /** Returns whether anything changed. */
  private measure(): boolean {
    const before = [this.width, this.height, this.density].join();
    [this.width, this.height] = [this.canvas.clientWidth, this.canvas.clientHeight];
    if (this.width > 0) {
      const zoom = this.canvas.getBoundingClientRect().width / this.width;
      this.density = Math.min(4, Math.max(1, Math.ceil(devicePixelRatio * zoom - 0.05)));
      this.typeSize = parseFloat(getComputedStyle(this.canvas).fontSize);
    }
    return before !== [this.width, this.height, this.density].join();
  }
}
