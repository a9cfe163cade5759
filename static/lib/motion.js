// Makes things travel between two drawings of the page. Mark a place with `data-anchor="name"`.
// An anchor that also has `data-slide` glides by itself to its new place, or fades in if it is new.

import { render } from "./dom.js";
import { redrawNow } from "./screen.js";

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

/** Moves that come closer together than this could not be followed, and would swamp a slow phone. */
const BREATH_MS = 200;

const NO_SHIFT = { x: 0, y: 0, resized: false };

/** @type {Animation[]} */
const slides = [];
let lastMoveAt = -Infinity;

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Draws a change of state now, and lets `travel` show it where motion is wanted. @param {(stage: Stage) => void} travel */
export function redrawMoving(travel) {
  if (!document.hidden && !prefersStillness() && performance.now() - lastMoveAt > BREATH_MS) {
    const stage = new Stage();
    for (const slide of slides.splice(0)) slide.finish();
    redrawNow();
    travel(stage);
  }
  lastMoveAt = performance.now();
}

/** The anchors of the page just before a redraw, and just after it. */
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
    // Everything is measured before anything moves.
    const shifts = sliders.map((element) => this.#shiftWithin(element));
    for (const [index, element] of sliders.entries()) {
      const shift = shifts[index];
      if (shift && Math.hypot(shift.x, shift.y) < 1) continue;
      const start = shift ? { translate: `${shift.x}px ${shift.y}px` } : { opacity: 0, scale: 0.8 };
      const delay = Number(element.getAttribute("data-slide"));
      const frames = [{ ...start, offset: 0 }];
      slides.push(
        element.animate(frames, { delay, duration: 400, easing: EASING, fill: "backwards" }),
      );
    }
  }

  /** The way back to where it was, leaving out any jump of the anchor around it. @param {Element} element */
  #shiftWithin(element) {
    const own = this.#shift(element);
    const around = this.#shift(element.parentElement?.closest("[data-anchor]")) ?? NO_SHIFT;
    // Once sizes change, the old places no longer fit what has stayed, such as coins on a card.
    if (own?.resized || (own && around.resized)) return NO_SHIFT;
    return own && { x: own.x - around.x, y: own.y - around.y };
  }

  /** @param {Element | null | undefined} element */
  #shift(element) {
    const from = this.was(element?.getAttribute("data-anchor") ?? "");
    const to = element?.getBoundingClientRect();
    if (!from || !to) return undefined;
    const resized = Math.hypot(from.width - to.width, from.height - to.height) >= 1;
    return { x: from.x - to.x, y: from.y - to.y, resized };
  }
}
