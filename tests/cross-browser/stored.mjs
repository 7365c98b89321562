// In the page. A page on disk may import nothing, so each function stands alone.

/** Sets a scenario with a long table, and resolves to the address that the page gives it. */
export async function storeTable(scenario) {
  const pause = () => new Promise((resume) => setTimeout(resume, 50));
  await customElements.whenDefined("sgd-lab");
  const lab = document.querySelector("sgd-lab");
  lab.pause();
  await lab.settled;
  // The page starts to write its address after the first picture.
  while (!location.hash) await pause(lab.seek(lab.view.playhead + 1));
  const before = history.length;
  lab.state = { scenario };
  while (history.length === before && !lab.error) await pause();
  return location.href;
}

/** As JSON, or else the lab's error. */
export async function finalOutputs() {
  await customElements.whenDefined("sgd-lab");
  const lab = document.querySelector("sgd-lab");
  await lab.settled;
  return lab.error || JSON.stringify(lab.result.methods[0].final);
}
