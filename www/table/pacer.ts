const TURN_MS = 12;
const ITEMS_PER_LOOK_AT_THE_CLOCK = 32;

/** Cuts long work into turns, so that the page can paint and answer in between. */
export class Pacer {
  private turnStart = performance.now();

  private get isDue(): boolean {
    return performance.now() - this.turnStart > TURN_MS;
  }

  async pauseIfDue(): Promise<void> {
    if (!this.isDue) return;
    await new Promise((resume) => setTimeout(resume));
    this.turnStart = performance.now();
  }

  async each<Item>(items: Item[], visit: (item: Item) => void): Promise<void> {
    let visited = 0;
    for (const item of items) {
      visit(item);
      if (++visited % ITEMS_PER_LOOK_AT_THE_CLOCK === 0 && this.isDue) await this.pauseIfDue();
    }
  }
}
