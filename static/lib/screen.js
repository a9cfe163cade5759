// The whole page is one function of its state. Change the state, then call `redraw`.

import { render } from "./dom.js";

/** @type {() => void} */
let draw = () => {};
let due = false;

/** @param {Element} root @param {() => import("./dom.js").Child} view */
export function mount(root, view) {
  root.replaceChildren();
  draw = () => render(root, view());
  redraw();
}

/** Draws once, as soon as the running code is done. */
export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => due && redrawNow());
}

/** For code that must measure or focus the result. */
export function redrawNow() {
  due = false;
  draw();
}

/** Says something to screen readers, without moving their focus. @param {string} words */
export function announce(words) {
  const line = document.createElement("p");
  line.textContent = words;
  document.getElementById("announcer")?.append(line);
  setTimeout(() => line.remove(), 15_000);
}

/** @param {string} url @returns {Promise<HTMLLinkElement>} */
export function loadStylesheet(url) {
  return new Promise((resolve, reject) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: url });
    link.onload = () => resolve(link);
    link.onerror = () => reject(new Error(`Could not load ${url}`));
    document.head.append(link);
  });
}
