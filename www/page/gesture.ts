// Tells when the user is in the middle of a drag, of typing, of turning the wheel, or of holding a key down.
import { TYPING_PAUSE } from "../ui/typing.ts";

/** Calls `onEnd` after each gesture. The function that it returns says whether one is going on. */
export function watchGestures(onEnd: () => void): () => boolean {
  let active = false;
  let pause: number | undefined;
  const end = () => {
    if (!active) return;
    active = false;
    onEnd();
  };
  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ) => addEventListener(type, listener, { capture: true, passive: true });

  const begin = (event: Event) => {
    clearTimeout(pause);
    // An open list swallows the release of the pointer or key that opened it.
    return (active = !(event.composedPath()[0] instanceof HTMLSelectElement));
  };
  // A press first ends any typing, whose field it takes the focus from. It is a gesture only on a slider, or once it moves.
  on("pointerdown", (event) => {
    end();
    const [target] = event.composedPath();
    if (event.button === 0 && target instanceof HTMLInputElement && target.type === "range") begin(event);
  });
  on("pointermove", (event) => event.buttons === 1 && begin(event));
  const isHeld = (event: KeyboardEvent) => event.repeat || /^(Arrow|Page)/.test(event.key);
  let heldKey = "";
  on("keydown", (event) => {
    if (isHeld(event) && !event.altKey && !event.metaKey && begin(event)) heldKey = event.code;
  });
  on("keyup", (event) => (event.code === heldKey || event.key === "Enter") && end());
  // Typing and the wheel have no event for their end, so a pause ends them.
  const continueBurst = () => {
    active = true;
    clearTimeout(pause);
    pause = window.setTimeout(end, TYPING_PAUSE);
  };
  on("input", (event) => {
    const [field] = event.composedPath();
    const isText = field instanceof HTMLInputElement && field.type === "text";
    if (isText || field instanceof HTMLTextAreaElement) continueBurst();
  });
  on("wheel", (event) => event.buttons === 0 && continueBurst());
  // A finger on a slider may have its pointer cancelled and drag on, so a touch ends with its own events.
  on("pointercancel", (event) => event.pointerType !== "touch" && end());
  for (const type of ["pointerup", "touchend", "touchcancel"] as const) on(type, end);
  addEventListener("blur", end);
  return () => active;
}
