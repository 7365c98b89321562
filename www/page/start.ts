// Makes the full page of an <sgd-lab>. Whatever the first picture can do without loads later.
import { loadEngine } from "../engine/load.ts";
import { defineLab, type SgdLab } from "../element/element.ts";
import type { Action } from "../ui/actions.ts";
import { welcomeFiles } from "../element/listeners.ts";
import type { StateInput } from "../model/state.ts";
import { messageOf } from "../text/words.ts";
import { focusOn } from "../ui/focus.ts";
import { setUpPresenter } from "../present/setup.ts";
import { isFirstVisit } from "./first-visit.ts";
import { text } from "../text/catalogue.ts";
import { chooseLanguage, followLanguage, languageActions, openPhrasesFile } from "./language.ts";

const loadAddress = () => import("./address.ts");

/** Call it once the engine's source is set and the document holds the element. The one-file copy has no files beside it. */
export async function startPage({ oneFile = false } = {}): Promise<void> {
  const lab = document.querySelector<SgdLab>("sgd-lab")!;
  const report = (error: unknown) => lab.refuse(messageOf(error));
  chooseLanguage(lab);
  followLanguage(lab);
  // The element says so itself if the engine fails.
  const engineLoads = loadEngine().then(
    () => true,
    () => false,
  );

  // A link, or the tour, is read before the element starts, so that no other picture flashes by.
  const playsTour =
    isFirstVisit() &&
    !location.hash &&
    !new URLSearchParams(location.search).has("present") &&
    window === top;
  let fault = "";
  let linked: StateInput | undefined;
  try {
    const address = location.hash && (await loadAddress());
    if (address) linked = await address.readAddress();
    else if (playsTour) linked = (await import("../lessons/player.ts")).tourStart();
  } catch (error) {
    fault = messageOf(error);
  }
  defineLab();
  if (linked) lab.state = linked;
  lab.actions = actionsFor(lab, oneFile, report);
  setUpPresenter(lab, report);
  lab.actions = [...lab.actions, ...languageActions(lab)];
  if (!(await engineLoads)) return;

  await lab.solved;
  // Only now can the reason be given in the reader's language.
  if (fault)
    await loadAddress()
      .then(({ readAddress }) => readAddress())
      .catch((error: unknown) => (fault = messageOf(error)));
  // A lesson that cannot be opened leaves the picture, and says so itself.
  if (!lab.exhibit) fault ||= lab.error && text("lab-link-refused", { reason: lab.error });
  if (fault) {
    lab.state = undefined;
    lab.refuse(fault);
  }
  openDroppedFiles(lab, report);
  // After the first picture, unless that takes long.
  await Promise.race([lab.settled, new Promise((resume) => setTimeout(resume, 1000))]);
  await loadAddress().then(({ Address }) => new Address(lab, fault !== ""), report);
}

function actionsFor(lab: SgdLab, oneFile: boolean, report: (error: unknown) => void): Action[] {
  return [
    {
      label: () => text("action-show-all"),
      icon: "sliders",
      direct: true,
      // A link or a file may offer only some panels and controls. A lesson has its own way out.
      offered: () => (lab.panels !== null || lab.controls !== null) && !lab.lesson,
      run: () => {
        Object.assign(lab, { panels: null, controls: null });
        focusOn(lab, ".stage :is(summary, button, select)");
      },
    },
    {
      label: () => text("lessons-title"),
      icon: "book",
      primary: true,
      inLectures: true,
      run: ({ dark }) =>
        void import("../lessons/dialog.ts").then(({ listLessons }) => listLessons(lab, dark), report),
    },
    {
      label: () => text("action-share"),
      icon: "link",
      run: ({ dark }) =>
        void import("../share/dialog.ts").then(({ share }) => share(lab, dark, oneFile), report),
    },
    {
      label: () => text("action-export"),
      icon: "download",
      rare: true,
      run: (exhibit) => void import("../export/dialog.ts").then(({ offer }) => offer(lab, exhibit), report),
    },
    {
      label: () => text("slides-add"),
      icon: "addSlide",
      rare: true,
      direct: true,
      run: ({ dark }) =>
        void import("../slides/notice.ts").then(({ addSlide }) => addSlide(lab, dark)).catch(report),
    },
    {
      label: () => text("slides-edit"),
      icon: "slides",
      rare: true,
      run: ({ dark }) =>
        void import("../slides/editor.ts").then(({ editSlides }) => editSlides(lab, dark), report),
    },
  ];
}

function openDroppedFiles(lab: SgdLab, report: (error: unknown) => void): void {
  addEventListener("dragover", welcomeFiles);
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    // A part of the lab may have taken the file already.
    if (files.length === 0 || event.defaultPrevented) return;
    event.preventDefault();
    if (/\.ftl$/i.test(files[0]!.name)) return void openPhrasesFile(lab, files[0]!).catch(report);
    import("./dropped.ts").then(({ openDropped }) => openDropped(lab, files)).catch(report);
  });
}
