// Marks a class's hand-ins, for `sgd-lab check` and for the page. Only a choice or a method is taken from a file.
import { POOL_SIZE } from "../../engine/pool.ts";
import { text } from "../../text/catalogue.ts";
import { csvText } from "../../text/csv.ts";
import { messageOf } from "../../text/words.ts";
import { allowedMethod, judge, type Simulate } from "../challenge/verdict.ts";
import { asksForAnswer, choicesOf } from "../choices.ts";
import { type Method, type Task, taskOf } from "../goal.ts";
import { isObject } from "../../model/fields.ts";
import { faultIn, type Lesson, type Step } from "../read.ts";
import { checkLesson, oneLine, readHandIn } from "./file.ts";

export const COLUMNS = ["file", "student", "step", "passed", "value"] as const;

/** A solution is stopped after this many times as long as the starting method took, plus these milliseconds. */
const [TIME_FACTOR, TIME_MARGIN] = [50, 2000];

export interface Mark {
  passed: boolean;
  /** A solution's worst result over the problem and its variants, or else words. */
  value: number | string;
}

/** A file that cannot be marked has one row, with no step. */
export type Row = Mark & { file: string; student: string; step: number | undefined };

export interface Submission {
  name: string;
  /** It may reject with a sentence. */
  open: () => Blob | Promise<Blob>;
}

/** Far from the small seeds that lessons use. */
export const freshSeed = (): number => 1e6 + crypto.getRandomValues(new Uint32Array(1))[0]!;

const failed = (value: string): Mark => ({ passed: false, value });

function markChoice(step: Step, choice: unknown): Mark {
  const choices = choicesOf(step);
  if (typeof choice !== "number" || !choices[choice]) return failed(text("marking-not-choice"));
  // Every answer to a poll is right.
  const passed = choices[choice].checked || !choices.some(({ checked }) => checked);
  return { passed, value: text("marking-choice", { number: choice + 1 }) };
}

export class Marker {
  /** By the step's index. */
  private readonly challenges = new Map<number, { task: Task; milliseconds: number }>();
  /** Many students hand in the same method. */
  private readonly known = new Map<string, Promise<Mark>>();

  private constructor(
    private readonly lesson: Lesson,
    private readonly seed: number,
    private readonly simulate: Simulate,
  ) {}

  /** Every solution gets the same random seed. Rejects if one of the lesson's own problems cannot be run. */
  static async prepare(lesson: Lesson, seed: number, simulate: Simulate): Promise<Marker> {
    if (!lesson.steps.some(asksForAnswer)) throw new Error(text("marking-nothing-to-mark"));
    const marker = new Marker(lesson, seed, simulate);
    for (const [index, { goal, question, title }] of lesson.steps.entries()) {
      if (!goal) continue;
      const [task, began] = [taskOf(goal, question.scenario), performance.now()];
      await judge(task, task.start, seed, simulate).catch((cause: unknown) => {
        throw faultIn(index, title, question.line, cause);
      });
      const milliseconds = Math.ceil(TIME_MARGIN + TIME_FACTOR * (performance.now() - began));
      marker.challenges.set(index, { task, milliseconds });
    }
    return marker;
  }

  /** The rows of each file in turn. It works on one file for each worker, so no solution's time limit runs in a queue. */
  async *markFiles(files: Submission[]): AsyncGenerator<Row[]> {
    const started: Promise<Row[]>[] = [];
    let isWanted = true;
    const startNext = () => {
      const file = files[started.length];
      if (file && isWanted) started.push(this.markFile(file).finally(startNext));
    };
    for (let worker = 0; worker < POOL_SIZE; worker++) startNext();
    try {
      for (const rows of started) yield await rows;
    } finally {
      isWanted = false;
    }
  }

  /** One row for each step that asks for an answer. It never rejects. */
  async markFile({ name, open }: Submission): Promise<Row[]> {
    const who = { file: oneLine(name), student: "" };
    try {
      const handIn = await readHandIn(await open());
      who.student = handIn.student;
      checkLesson(handIn, this.lesson);
      const rows: Row[] = [];
      for (const [index, step] of this.lesson.steps.entries())
        if (asksForAnswer(step))
          rows.push({ ...who, step: index + 1, ...(await this.markAnswer(index, handIn.answers[index])) });
      return rows;
    } catch (error) {
      return [{ ...who, step: undefined, ...failed(oneLine(messageOf(error))) }];
    }
  }

  async markAnswer(index: number, answer: unknown): Promise<Mark> {
    if (answer === null || answer === undefined) return failed(text("marking-no-answer"));
    const { choice, method } = isObject(answer) ? answer : ({} as Record<string, unknown>);
    if (!this.challenges.has(index)) return markChoice(this.lesson.steps[index]!, choice);
    try {
      return await this.markMethod(index, method);
    } catch (error) {
      return failed(text("marking-refused", { reason: oneLine(messageOf(error)) }));
    }
  }

  private markMethod(index: number, written: unknown): Promise<Mark> {
    const method = allowedMethod(this.challenges.get(index)!.task, written);
    const key = JSON.stringify([index, method]);
    if (!this.known.has(key)) this.known.set(key, this.runMethod(index, method));
    return this.known.get(key)!;
  }

  private async runMethod(index: number, method: Method): Promise<Mark> {
    const { task, milliseconds } = this.challenges.get(index)!;
    const signal = AbortSignal.timeout(milliseconds);
    try {
      const { passed, value } = await judge(task, method, this.seed, (run) => this.simulate(run, { signal }));
      return value === Infinity ? failed(text("marking-diverged")) : { passed, value };
    } catch (error) {
      if (!signal.aborted) throw error;
      return failed(text("marking-too-costly", { seconds: Math.round(milliseconds / 1000) }));
    }
  }
}

export const csvOf = (rows: Row[], newline?: string): string =>
  csvText(
    [...COLUMNS],
    rows.map((row) => COLUMNS.map((column) => row[column])),
    newline,
  );
