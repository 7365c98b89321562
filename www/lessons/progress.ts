// What the student has finished and predicted, and where they stopped.
import type { LabHost } from "../ui/host.ts";
import { isObject } from "./patch.ts";
import type { Lesson } from "./read.ts";

const STORAGE_KEY = "sgd-lab-progress";
/** Each version of a lecturer's own lesson has a new id, so the least recently used are dropped. */
const MAX_LESSONS = 100;

/** By the step's number. */
type Steps = Record<string, { finished?: boolean; prediction?: string } | undefined>;

export interface Place {
  id: string;
  step: number;
}

interface Saved {
  last?: Place;
  lessons: Record<string, Steps | undefined>;
}

/** Other pages of the same site can write anything there. */
function parse(json: string | null): Saved {
  const saved: unknown = JSON.parse(json ?? "{}");
  if (!isObject(saved) || !isObject(saved.lessons)) return { lessons: {} };
  const { last } = saved;
  const isPlace = isObject(last) && typeof last.id === "string" && Number.isInteger(last.step);
  return {
    last: isPlace ? { id: last.id as string, step: Math.max(1, last.step as number) } : undefined,
    lessons: Object.fromEntries(
      Object.entries(saved.lessons).filter(([, steps]) => isObject(steps)),
    ) as Saved["lessons"],
  };
}

export class Progress {
  private saved: Saved = { lessons: {} };

  /** Unless `isStored`, it lasts only until the page is closed. */
  constructor(private isStored: boolean) {}

  get last(): Place | undefined {
    return this.saved.last;
  }

  get isEmpty(): boolean {
    return Object.keys(this.saved.lessons).length === 0 && !this.last;
  }

  /** Takes in what other tabs have stored. */
  refresh(): void {
    try {
      if (this.isStored) this.saved = parse(localStorage.getItem(STORAGE_KEY));
    } catch {
      // Storage is forbidden or damaged, and what is in memory still serves.
    }
  }

  hasFinished({ id, step }: Place): boolean {
    return this.saved.lessons[id]?.[step]?.finished === true;
  }

  finishedSteps(id: string, { steps }: Lesson): number {
    return steps.filter((_, index) => this.hasFinished({ id, step: index + 1 })).length;
  }

  predictionAt({ id, step }: Place): string | undefined {
    return this.saved.lessons[id]?.[step]?.prediction;
  }

  record({ id, step }: Place, change: Steps[string]): void {
    this.update(({ last, lessons: { [id]: steps, ...others } }) => ({
      last,
      lessons: {
        ...Object.fromEntries(Object.entries(others).slice(1 - MAX_LESSONS)),
        [id]: { ...steps, [step]: { ...steps?.[step], ...change } },
      },
    }));
  }

  stopAt({ id, step }: Place): void {
    this.update((saved) => ({ ...saved, last: { id, step } }));
  }

  clear(): void {
    this.update(() => ({ lessons: {} }));
  }

  private update(change: (saved: Saved) => Saved): void {
    this.refresh();
    this.saved = change(this.saved);
    if (!this.isStored) return;
    try {
      if (this.isEmpty) localStorage.removeItem(STORAGE_KEY);
      else localStorage.setItem(STORAGE_KEY, JSON.stringify(this.saved));
    } catch {
      // Reading a full storage again would lose this change.
      this.isStored = false;
    }
  }
}

const all = new WeakMap<LabHost, Progress>();

/** An embedded lab leaves its host's storage alone. */
export function progressOf(lab: LabHost): Progress {
  if (!all.has(lab)) all.set(lab, new Progress(lab.hasAttribute("standalone")));
  const progress = all.get(lab)!;
  progress.refresh();
  return progress;
}
