// Makes things travel between two drawings of the page. Mark a place with `data-anchor="name"`.
// An anchor that also has `data-slide` glides by itself to its new place, or fades in if it is new.

import { render } from "./dom.js";

/**
 * @import { Child } from "./dom.js"
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {object} Flight
 * @property {Child} piece Drawn at the size of `size`, in a layer above the page.
 * @property {{width: number, height: number}} size
 * @property {({at: Box | undefined, scale?: number, opacity?: number, offset?: number})[]} path
 * @property {number} [delay]
 * @property {number} [duration]
 */

const EASING = "cubic-bezier(0.4, 0, 0.2, 1)";

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Make one before the page is redrawn, and use it afterwards. */
export class Stage {
  /** @type {Map<string, Box>} */
  #before = new Map();

  constructor() {
    for (const element of document.querySelectorAll("[data-anchor]")) {
      const name = element.getAttribute("data-anchor") ?? "";
      this.#before.set(name, element.getBoundingClientRect());
    }
  }

  /** Where an anchor was before the redraw. @param {string} name */
  was(name) {
    return this.#before.get(name);
  }

  /** Where an anchor is now. @param {string} name @returns {Box | undefined} */
  is(name) {
    return document.querySelector(`[data-anchor="${name}"]`)?.getBoundingClientRect();
  }

  /** Sends a piece through the centres of some boxes, unless one is missing. @param {Flight} flight */
  fly({ piece, size, path, delay = 0, duration = 600 }) {
    const frames = [];
    for (const { at, scale = 1, opacity = 1, offset } of path) {
      if (!at?.width) return;
      const x = at.x + (at.width - size.width) / 2;
      const y = at.y + (at.height - size.height) / 2;
      const transform = `translate(${x}px, ${y}px) scale(${scale})`;
      frames.push({ transform, opacity, offset, easing: EASING });
    }
    const flyer = document.createElement("div");
    flyer.className = "flyer";
    flyer.style.width = `${size.width}px`;
    flyer.style.height = `${size.height}px`;
    render(flyer, piece);
    document.getElementById("flights")?.append(flyer);
    const animation = flyer.animate(frames, { delay, duration });
    animation.onfinish = animation.oncancel = () => flyer.remove();
  }

  /** Moves every `data-slide` anchor from where it was. */
  slide() {
    const sliders = [...document.querySelectorAll("[data-slide]")];
    const places = sliders.map((element) => element.getBoundingClientRect());
    for (const [index, element] of sliders.entries()) {
      const from = this.was(element.getAttribute("data-anchor") ?? "");
      const { x, y } = places[index];
      if (from && from.x === x && from.y === y) continue;
      const start = from
        ? { translate: `${from.x - x}px ${from.y - y}px` }
        : { opacity: 0, scale: 0.8 };
      element.animate([{ ...start, offset: 0 }], {
        delay: Number(element.getAttribute("data-slide")),
        duration: 400,
        easing: EASING,
        fill: "backwards",
      });
    }
  }
}
