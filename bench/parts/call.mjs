/** Calls an export of a file in bench/ inside the page. Pages are one folder below the root. */
export const call = (page, file, name, ...args) =>
  page.evaluate(
    async ([file, name, args]) => (await import(`../bench/${file}.mjs`))[name](...args),
    [file, name, args],
  );

/** A page with nothing on it. */
export const openBlank = (page, url) => page.goto(`${url}bench/median.mjs`);
