// In the browser: the page's lab, worked as a user would.

export const lab = document.querySelector("sgd-lab");

export const find = (selector) => lab.shadowRoot.querySelector(selector);

export const nextFrame = () => new Promise(requestAnimationFrame);

export const button = (name) =>
  [...lab.shadowRoot.querySelectorAll("button")].find((each) => each.textContent.trim() === name);

export async function press(name) {
  button(name).click();
  await lab.settled;
}
