// Tells when the user is in the middle of a drag, or holding a key down.

/** Calls `onEnd` after each gesture. The function that it returns says whether one is going on. */
export function watchGestures(onEnd: () => void): () => boolean {
  let active = false;
  const end = () => {
    if (!active) return;
    active = false;
    onEnd();
  };
  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ) => addEventListener(type, listener, { capture: true, passive: true });

  // An open list swallows the release of the pointer or key that opened it.
  const begin = (event: Event) => (active = !(event.composedPath()[0] instanceof HTMLSelectElement));
  on("pointerdown", (event) => event.button === 0 && begin(event));
  on(
    "keydown",
    (event) => /^(Arrow|Page)/.test(event.key) && !event.altKey && !event.metaKey && begin(event),
  );
  on("keyup", (event) => /^(Arrow|Page)/.test(event.key) && end());
  // A finger on a slider may have its pointer cancelled and drag on, so a touch ends with its own events.
  on("pointercancel", (event) => event.pointerType !== "touch" && end());
  for (const type of ["pointerup", "touchend", "touchcancel"] as const) on(type, end);
  addEventListener("blur", end);
  return () => active;
}
