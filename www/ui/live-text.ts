// Keeps text changing under a browser's own page translation.
//
// Chrome and Edge put a <font> in the place of each text node. Lit then sets `data` on that element, which does
// nothing, so a number would stay as it was for ever. Here that puts a text node back, which they translate anew.

const observer = new MutationObserver((records) => {
  for (const { addedNodes } of records)
    for (const node of addedNodes)
      if (node instanceof Element && node.localName === "font")
        Object.defineProperty(node, "data", {
          configurable: true,
          set: (words: string) => node.replaceWith(words),
        });
});

export const keepTextLive = (root: Node): void => observer.observe(root, { childList: true, subtree: true });
