// Plays the whole run, or a few steps in slow motion, on a model of its own, and films the pictures side by side.
import type { Exhibit } from "../ui/actions.ts";
import { Model } from "../model/model.ts";
import { LIGHT } from "../ui/colors.ts";
import type { Context } from "../ui/pen.ts";
import { litLine, stagesOf } from "../landscape/stages.ts";
import { write } from "../ui/chart-pen.ts";
import { filmCaption } from "./caption.ts";
import { captioned } from "./captioned.ts";
import { chartDrawing, type Drawing, hasChart, isChartEmpty, landscapeDrawing } from "./drawings.ts";
import { Gif } from "./gif.ts";
import { showsOneStep } from "../model/parts.ts";
import { text } from "../text/catalogue.ts";

const FRAMES = 100;
/** The playback's clock moves this far in a frame, which takes a whole run over all the frames. */
const TICK = 100;
const [FRAME_MILLISECONDS, LAST_FRAME_MILLISECONDS] = [80, 2000];
const FOOTER = 24;

export const filmsSlowly = ({ view }: Model): boolean => showsOneStep(view);

/** The step at which a film of the One step panel begins. */
export const firstFilmed = ({ playback }: Model): number => Math.max(1, playback.t);

/** `steps` is how many steps a film of the One step panel shows. */
export async function film(
  exhibit: Exhibit,
  { steps, withCaption }: { steps: number; withCaption: boolean },
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Blob> {
  const model = new Model(exhibit.model.scenario, exhibit.model.view, () => {});
  signal.addEventListener("abort", () => model.dispose());
  try {
    const { playback } = model;
    const slowly = filmsSlowly(model);
    const first = slowly ? firstFilmed(exhibit.model) : 1;
    const catchUp = async () => {
      model.update();
      await model.until(() => model.caughtUp);
      signal.throwIfAborted();
      if (model.error) throw new Error(model.error);
    };
    // A chart that is empty after the first step stays empty.
    playback.seek(first);
    await catchUp();
    const drawings = [
      ...(exhibit.viewport ? [landscapeDrawing({ ...exhibit, model }, true)] : []),
      ...(hasChart(exhibit) && !isChartEmpty(model) ? [chartDrawing(model)] : []),
    ];
    if (drawings.length === 0)
      throw new Error(text("export-nothing-to-film", { caption: model.status.caption.text }));
    const width = drawings.reduce((sum, { width }) => sum + width, 0);
    const height = Math.max(...drawings.map(({ height }) => height)) + FOOTER;
    const pictures: Drawing = {
      title: "",
      width,
      height,
      paint: (context) => paintFrame(context, [width, height], drawings, model),
    };
    const caption = withCaption ? filmCaption(exhibit.model, !!exhibit.viewport, hasChart(exhibit)) : [];
    const whole = captioned(pictures, caption);
    const canvas = Object.assign(document.createElement("canvas"), { width, height: whole.height });
    const context = canvas.getContext("2d", { willReadFrequently: true })!;
    const gif = new Gif();
    const shoot = async (share: number, last: boolean) => {
      await catchUp();
      whole.paint(context, 1);
      const pixels = context.getImageData(0, 0, canvas.width, canvas.height);
      gif.add(pixels, last ? LAST_FRAME_MILLISECONDS : FRAME_MILLISECONDS);
      onProgress(share);
    };
    if (slowly) {
      const count = Math.min(steps, model.scenario.steps - first + 1);
      for (let done = 0; done < count; done++) {
        playback.stepBy(first + done - playback.t, true);
        await catchUp();
        const stages = stagesOf(model.scene.step).length;
        for (let frame = 0; playback.moving; frame++) {
          playback.tick(frame * TICK, stages);
          const share = Math.min(1, playback.stage / (stages + 1));
          await shoot((done + share) / count, done === count - 1 && !playback.moving);
        }
      }
    } else {
      playback.seek(0);
      playback.play();
      for (let frame = 0, last = false; !last; frame++) {
        playback.tick(frame * TICK, undefined);
        if (frame === FRAMES) playback.seek(Infinity);
        last = frame === FRAMES || !playback.moving;
        await shoot(frame / FRAMES, last);
      }
    }
    return gif.finish();
  } finally {
    model.dispose();
  }
}

function paintFrame(
  context: Context,
  [width, height]: [number, number],
  drawings: Drawing[],
  model: Model,
): void {
  const { status, scenario } = model;
  context.fillStyle = LIGHT.paper;
  context.fillRect(0, 0, width, height);
  let left = 0;
  for (const drawing of drawings) {
    context.save();
    context.translate(left, 0);
    context.beginPath();
    context.rect(0, 0, drawing.width, drawing.height);
    context.clip();
    drawing.paint(context, 1);
    context.restore();
    left += drawing.width;
  }

  const clock = text("export-clock", { step: status.t, steps: scenario.steps });
  context.fillStyle = LIGHT.ink;
  write(context, clock, [10, height - FOOTER / 2], "left", 13);
  const line = litLine(model);
  if (line) write(context, line.title, [width - 10, height - FOOTER / 2], "right", 13);
}
