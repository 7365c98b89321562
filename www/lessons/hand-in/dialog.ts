// The student's dialog: what they have answered, their name, and the button that saves the file.
import { html, nothing, render } from "lit";
import { text } from "../../text/catalogue.ts";
import { messageOf } from "../../text/words.ts";
import { dialogHead, innerDialog, showOnce } from "../../ui/dialog.ts";
import { download } from "../../ui/download.ts";
import type { LabHost } from "../../ui/host.ts";
import { asksForAnswer } from "../choices.ts";
import type { Player } from "../player.ts";
import { prose } from "../prose.ts";
import { handInFile, MAX_NAME_LENGTH, titleForHandIn } from "./file.ts";
import { type Answer, answersOf, reopenWork } from "./work.ts";

const inFileName = (words: string): string =>
  (words.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join("-").slice(0, 40);

/** A prediction's mark would give its answer away. */
function stateOf(answer: Answer, isFinished: boolean): "missing" | "predicted" | "passed" | "failed" {
  if (!answer) return "missing";
  return "choice" in answer ? "predicted" : isFinished ? "passed" : "failed";
}

export function showHandIn(lab: LabHost, player: Player): void {
  const { lesson, progress, challenge } = player;
  if (lab.shadowRoot!.querySelector("dialog.hand-in")) return;
  if (challenge && !challenge.isAtStart) challenge.save();
  const title = text("hand-in-title");
  const dialog = innerDialog(title, "hand-in");
  const field = (type: string) => dialog.querySelector<HTMLInputElement>(`[type="${type}"]`)!;
  let note: { words: string; isFault: boolean } | undefined;
  const say = (words: string, isFault: boolean) => {
    note = { words, isFault };
    draw();
  };

  const save = () => {
    const student = field("text").value.trim();
    if (!student) return (field("text").focus(), say(text("hand-in-needs-name"), true));
    progress.student = student;
    const name = `${[lesson.title, student].map(inFileName).filter(Boolean).join("-") || "hand-in"}.json`;
    download(name, handInFile({ student, lesson: titleForHandIn(lesson), answers: answersOf(player) }));
    say(text("hand-in-saved", { name }), false);
  };

  const reopen = () => {
    const file = field("file").files?.[0];
    field("file").value = "";
    if (file) reopenWork(lab, file).then(close, (error: unknown) => say(messageOf(error), true));
  };

  const row = (answer: Answer, index: number) => {
    const step = lesson.steps[index]!;
    const state = stateOf(answer, progress.hasFinished(player.at(index + 1)));
    return asksForAnswer(step)
      ? html`<li>
          <span>${index + 1}. ${prose(step.heading, {})}</span
          ><b class=${state}>${text(`hand-in-state.${state}`)}</b>
        </li>`
      : nothing;
  };

  const close = () => dialog.close();
  const draw = () =>
    render(
      html`${dialogHead(title, close)}
        <p>${text("hand-in-about")}</p>
        <ol>
          ${answersOf(player).map(row)}
        </ol>
        <label>
          ${text("hand-in-name")}
          <input
            type="text"
            autocomplete="name"
            autofocus
            maxlength=${MAX_NAME_LENGTH}
            value=${progress.student}
            @keydown=${(event: KeyboardEvent) => event.key === "Enter" && !event.isComposing && save()}
          />
        </label>
        <p role="status" class=${note?.isFault ? "fault" : ""}>${note?.words}</p>
        <footer>
          <input type="file" accept=".json" hidden @change=${reopen} />
          <button class="text-button" @click=${() => field("file").click()}>${text("hand-in-reopen")}</button>
          <button class="text-button onward" @click=${save}>${text("hand-in-save")}</button>
        </footer>`,
      dialog,
    );

  draw();
  // A verdict may still be on its way, and Back may leave the lesson.
  const listening = new AbortController();
  lab.addEventListener("change", close, { signal: listening.signal });
  dialog.addEventListener("close", () => listening.abort());
  if (challenge) void lab.exhibit?.model.until(() => challenge.isCurrent).then(draw);
  showOnce(dialog, lab.shadowRoot!.querySelector(".lab")!);
}
