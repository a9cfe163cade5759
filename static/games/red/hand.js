// My cards. Each has two halves to pick: its number plays it, and its rule discards it.

import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { capitalised } from "../../lib/words.js";
import { COLOURS, cardName, colourOf, face } from "./cards.js";
import { placeAmong } from "./outlook.js";
import { marksWanted } from "./winning-turns.js";

/** @import { Board, Card, Use } from "./types.js" */

/** @param {Board} board @param {Card[]} cards */
export function hand(board, cards) {
  const { view, seat } = board.scene;
  const out = seat !== null && view.seats[seat].out;
  /** @param {Use} use */
  const row = (use) =>
    h(
      "div.halves",
      { class: use, "data-row": true, role: "group", "aria-label": capitalised(use) },
      !out && cards.map((card) => half(board, use, card)),
    );
  return h(
    "section.hand",
    { "aria-label": "Your hand", class: out && "out" },
    h("span.use.play", { "aria-hidden": true }, "Play"),
    h("span.use.discard", { "aria-hidden": true }, "Discard"),
    h(
      "div.faces",
      null,
      cards.map((card) => held(board, card)),
      cards.length === 0 && h("p", null, "No cards left"),
    ),
    row("play"),
    row("discard"),
  );
}

/** @param {Board} board @param {Card} card */
function held({ choice, scene }, card) {
  const use = choice.play === card ? "play" : choice.discard === card ? "discard" : null;
  const props = {
    key: card,
    class: use && `to-${use}`,
    "data-anchor": `hand-${scene.view.round}-${card}`,
    "data-slide": 300,
  };
  return h("span.held-card", props, face(card), use && h("b.ribbon", { "aria-hidden": true }, use));
}

/** @param {Board} board @param {Use} use @param {Card} card */
function half(board, use, card) {
  const picked = board.choice[use] === card;
  const mark = !picked && marksWanted() && markFor(board, use, card);
  const rule = use === "discard" ? ` for ${COLOURS[colourOf(card)].rule}` : "";
  const note = mark ? `, ${mark === "wins" ? "wins" : "wins with another card"}` : "";
  const props = {
    key: card,
    type: "button",
    "data-use": use,
    "data-card": card,
    "aria-label": `${capitalised(use)} ${cardName(card)}${rule}${note}`,
    "aria-pressed": picked,
    onclick: (/** @type {MouseEvent} */ event) => board.pick(use, card, event),
  };
  const badge = mark && h("span.mark", { class: mark }, icon(mark === "wins" ? "check" : "plus"));
  return h("button.half", props, badge);
}

/** Whether picking this half would make a winning turn, or begin one. @param {Board} board @param {Use} use @param {Card} card */
function markFor({ scene, choice }, use, card) {
  const turns = scene.mine?.turns ?? [];
  if (placeAmong(turns, { ...choice, [use]: card }) >= 0) return "wins";
  const other = use === "play" ? choice.discard : choice.play;
  return !other && turns.some((turn) => turn[use] === card) ? "begins" : null;
}
