// The course by track: each lesson with its picture, what it builds on, and how much of it is finished.
import { html, nothing, type TemplateResult } from "lit";
import { text } from "../text/catalogue.ts";
import { withSemicolons } from "../text/lists.ts";
import { find, titleOf } from "./library.ts";
import type { Place, Progress } from "./progress.ts";
import { prose } from "./prose.ts";
import { COURSE, TRACKS } from "./texts.ts";
import type { Thumbnails } from "./thumbnails.ts";
import { TOUR } from "./tour.ts";

interface Surroundings {
  progress: Progress;
  thumbnails: Thumbnails;
  /** The id of the lesson that is open. */
  present: string | undefined;
  start: (place: Place) => void;
}

const placesIn = (id: string): Place[] =>
  find({ id }).lesson.steps.map((_, index) => ({ id, step: index + 1 }));

/** The first unfinished step from where the student stopped, or else the first in the whole course. */
function nextPlace(progress: Progress): Place | undefined {
  const { id = "", step = 1 } = progress.last ?? {};
  const later = COURSE.slice(Math.max(0, COURSE.indexOf(id)))
    .flatMap(placesIn)
    .filter((place) => place.id !== id || place.step >= step);
  return [...later, ...COURSE.flatMap(placesIn)].find((place) => !progress.hasFinished(place));
}

export function contents(around: Surroundings): TemplateResult {
  const track = (name: "basics" | "theory" | "challenges") =>
    html`<section class="track ${name}">
      <h3>${text(`course-track-${name}`)}</h3>
      <p>${text(`course-track-${name}.about`)}</p>
      <ol class="contents">
        ${Object.keys(TRACKS[name]).map((id) => entry(id, around))}
      </ol>
      ${name === "challenges" ? otherChallenges(around) : nothing}
    </section>`;
  return html`${wayIn(around)} ${track("basics")} ${track("theory")} ${track("challenges")}`;
}

/** The challenges that are steps of the other tracks' lessons. */
function otherChallenges({ progress, start }: Surroundings): unknown {
  const stepAt = ({ id, step }: Place) => find({ id }).lesson.steps[step - 1]!;
  const places = COURSE.filter((id) => !(id in TRACKS.challenges))
    .flatMap(placesIn)
    .filter((place) => stepAt(place).goal);
  if (places.length === 0) return nothing;
  const item = (place: Place) =>
    html`<li>
      <button class="jump" @click=${() => start(place)}>${prose(stepAt(place).heading, {})}</button>
      ${progress.hasFinished(place) ? html`<b>${text("course-challenge-passed")}</b>` : nothing}
      <small>${titleOf(place.id)}</small>
    </li>`;
  return html`<div class="other-challenges">
    <h4>${text("course-more-challenges")}</h4>
    <ul>
      ${places.map(item)}
    </ul>
  </div>`;
}

function wayIn({ progress, start }: Surroundings): TemplateResult {
  const next = nextPlace(progress);
  const where = next && { title: titleOf(next.id), step: next.step, steps: placesIn(next.id).length };
  return html`<div class="way-in">
    ${
      next
        ? html`<button
            class="text-button onward"
            aria-describedby="next"
            autofocus
            @click=${() => start(next)}
          >
            ${progress.last ? text("course-continue") : text("course-start")}
          </button>`
        : nothing
    }
    <p id="next">${where ? text("course-next-place", where) : text("course-all-finished")}</p>
    <button class="text-button" @click=${() => start({ id: TOUR, step: 1 })}>${text("tour-start")}</button>
  </div>`;
}

function entry(id: string, { progress, thumbnails, present, start }: Surroundings): TemplateResult {
  const { lesson } = find({ id });
  const [finished, steps] = [progress.finishedSteps(id, lesson), lesson.steps.length];
  const opening = lesson.introduction.find((block) => block.type === "paragraph");
  const topics = lesson.steps.map(({ heading }, index) => [index > 0 ? " · " : "", prose(heading, {})]);
  const state =
    finished === steps
      ? text("course-finished")
      : finished > 0
        ? text("course-partly-finished", { finished, steps })
        : text("course-steps", { steps });
  const count = lesson.steps.filter(({ goal }) => goal).length;
  const titles = withSemicolons(lesson.buildsOn.map(titleOf));
  return html`<li class=${finished === steps ? "finished" : ""}>
    <div class="thumbnail" aria-hidden="true">${thumbnails.canvasOf(id)}</div>
    <button
      aria-current=${id === present}
      aria-describedby="state-${id}"
      @click=${() => start({ id, step: 1 })}
    >
      ${titleOf(id)}
    </button>
    ${count > 0 ? html`<span class="badge">${text("course-challenges", { count })}</span>` : nothing}
    <p class="about">${opening ? prose(opening.spans, {}) : topics}</p>
    ${titles ? html`<small>${text("course-builds-on", { titles })}</small>` : nothing}
    <p class="state" id="state-${id}" .style="--share: ${finished / steps}">${state}</p>
  </li>`;
}
