/** Keeps each instance of the engine that the page makes in `window.engines`. */
export const watchEngines = (page) =>
  page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    window.engines = [];
    WebAssembly.instantiate = async (...args) => {
      const made = await instantiate(...args);
      const instance = made.instance ?? made;
      if (instance.exports.liveBytes) window.engines.push(instance);
      return made;
    };
  });
