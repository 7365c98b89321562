// What the student has finished, predicted and solved, and where they stopped.
import type { LabHost } from "../ui/host.ts";
import type { Method } from "./goal.ts";
import { isObject } from "../model/fields.ts";
import type { Lesson } from "./read.ts";

const STORAGE_KEY = "sgd-lab-progress";
/** Each version of a lecturer's own lesson has a new id, so the least recently used are dropped. */
const MAX_LESSONS = 100;

/** By the step's number. */
type Steps = Record<string, StepProgress | undefined>;

interface StepProgress {
  /** A challenge is finished while its method passes. */
  finished?: boolean;
  prediction?: string;
  /** The solution of a challenge. */
  method?: Method;
  /** How many hints are on show. */
  hints?: number;
}

export interface Place {
  id: string;
  step: number;
}

interface Saved {
  last?: Place;
  /** The name on the last hand-in. */
  student?: string;
  lessons: Record<string, Steps | undefined>;
}

/** Other pages of the same site can write anything there. */
function parse(json: string | null): Saved {
  const saved: unknown = JSON.parse(json ?? "{}");
  if (!isObject(saved) || !isObject(saved.lessons)) return { lessons: {} };
  const { last, student } = saved;
  const isPlace = isObject(last) && typeof last.id === "string" && Number.isInteger(last.step);
  return {
    last: isPlace ? { id: last.id as string, step: Math.max(1, last.step as number) } : undefined,
    student: typeof student === "string" ? student : undefined,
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

  get student(): string {
    return this.saved.student ?? "";
  }

  set student(student: string) {
    this.update((saved) => ({ ...saved, student }));
  }

  get isEmpty(): boolean {
    return Object.keys(this.saved.lessons).length === 0 && !this.last && !this.student;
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

  solutionAt({ id, step }: Place): Method | undefined {
    return this.saved.lessons[id]?.[step]?.method;
  }

  hintsAt({ id, step }: Place): number {
    return Number(this.saved.lessons[id]?.[step]?.hints) || 0;
  }

  record({ id, step }: Place, change: StepProgress): void {
    this.update(({ lessons: { [id]: steps, ...others }, ...rest }) => ({
      ...rest,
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
