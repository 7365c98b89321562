// Tells the page around an iframe the height that the lab wants, and makes do with the height that it gets.

export function fitFrame(lab: HTMLElement): void {
  const stretch = (pixels: number) => lab.style.setProperty("--sgd-lab-stretch", `${pixels}px`);
  const height = () => Math.ceil(lab.getBoundingClientRect().height);
  let posted = 0;

  function fit(): void {
    // What is posted must not depend on the frame's height, or the two would chase each other.
    stretch(0);
    const wanted = height();
    const stageBottom = lab.shadowRoot?.querySelector<HTMLElement>(".stage")?.offsetHeight ?? 0;
    stretch(innerHeight - wanted);
    // Where not everything can fit, the pictures and the play button do, and the rest scrolls.
    if (height() > innerHeight) stretch(Math.min(0, innerHeight - stageBottom));
    if (wanted === posted) return;
    posted = wanted;
    parent.postMessage({ subject: "lti.frameResize", height: wanted }, "*");
  }

  document.body.style.margin = "0";
  // Not at once: an observer must not resize what it observes.
  new ResizeObserver(() => setTimeout(fit)).observe(lab);
  addEventListener("resize", fit);
}
