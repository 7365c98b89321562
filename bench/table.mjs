// In the browser: from dropping a file of 100,000 rows to its first picture, and on to its last.
import { button, find, lab, nextFrame, press } from "./lab.mjs";
import { rowsOf } from "./own.mjs";

async function until(ready) {
  while (!ready()) await nextFrame();
}

export async function timeImport(loss) {
  const text = `x,y,class\n${rowsOf(100_000)
    .map(([x, y, z]) => `${x.toFixed(6)},${y.toFixed(6)},${z}`)
    .join("\n")}`;
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "long.csv"));
  await lab.settled;
  await press("Data");
  await press("Use your own table…");
  await until(() => find("dialog[open]"));

  const tasks = [0];
  const observer = new PerformanceObserver((list) =>
    tasks.push(...list.getEntries().map((task) => task.duration)),
  );
  observer.observe({ type: "longtask" });
  const start = performance.now();
  find("dialog[open]").dispatchEvent(new DragEvent("drop", { dataTransfer }));
  await until(() => !button("Use this data").disabled);
  const select = [...find(".choices").querySelectorAll("select")].at(-1);
  select.value = loss;
  select.dispatchEvent(new Event("change"));
  await nextFrame();
  await until(() => !button("Use this data").disabled);
  button("Use this data").click();
  await until(() => find(".chart[data-panel=data]"));
  await nextFrame();
  const first = performance.now() - start;
  await lab.settled;
  const complete = performance.now() - start;
  await nextFrame();
  return {
    loss,
    "first picture, ms": Math.round(first),
    "complete, ms": Math.round(complete),
    "longest task over 50 ms": Math.round(Math.max(...tasks)),
  };
}
