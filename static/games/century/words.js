// Moves in words, with small cubes in place of spice names.

import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { counted, howOften } from "../../lib/words.js";
import { MERCHANTS, POINT_CARDS, merchantName } from "./cards.js";
import { cubeRow, ordered } from "./cubes.js";
import { exchangeOf } from "./plan.js";

/**
 * @import { Child } from "../../lib/dom.js"
 * @import { Move, Step } from "../../lib/protocol.js"
 * @import { View } from "./types.js"
 */

/** @type {Record<string, (step: Step) => Child>} */
const DONE = {
  play: (step) => playWords(step, { spice: "took", trade: "traded", upgrade: "upgraded" }),
  acquire: ({ card, pay, cubes }) => [
    "acquired ",
    recipe(card),
    pay && [" for ", cubeRow(ordered(pay))],
    cubes && [" and took ", cubeRow(cubes)],
  ],
  rest: ({ cards }) => `rested and took back ${counted(cards, "card")}`,
  claim: ({ coin }) => h("b", null, "claimed a point card", coin && ` and a ${coin} coin`),
  discard: ({ cubes }) => ["discarded ", cubeRow(cubes)],
  refresh: ({ card }) => ["sent ", recipe(card), " out of the market"],
  last_round: () => h("b", null, "this is the last round"),
};

/** @type {Record<string, (move: Move, view: View) => Child>} */
const ADVISED = {
  play: (move) => playWords(move, { spice: "take", trade: "trade", upgrade: "upgrade" }),
  acquire: ({ slot, pay }, view) => [
    "acquire ",
    recipe(view.merchant_row[slot].card),
    pay && [" for ", cubeRow(pay)],
  ],
  rest: () => "rest",
  claim: ({ slot }, view) => `claim the ${POINT_CARDS[view.point_row[slot]].points}`,
  discard: ({ cubes }) => ["discard ", cubeRow(ordered(cubes))],
  refresh: () => "refresh the market",
};

/** @param {Step[]} steps @returns {Child} */
export function describeSteps(steps) {
  return steps.map((step, index) => [index > 0 && "; ", DONE[step.type]?.(step)]);
}

/** @param {Move} move @param {View} view */
export function describeMove(move, view) {
  return ADVISED[move.type](move, view);
}

/** @param {Move} move @param {Record<string, string>} verbs By kind of card. */
function playWords(move, verbs) {
  const card = MERCHANTS[move.card];
  const verb = verbs[card.kind];
  if (card.kind === "trade") {
    const repeats = move.times > 1 && ` ${howOften(move.times)}`;
    return [`${verb} `, cubeRow(card.give), " for ", cubeRow(card.get), repeats];
  }
  const { spent, gained } = exchangeOf(move);
  if (!gained) return `${verb} nothing`;
  return [`${verb} `, spent && [cubeRow(spent), " to "], cubeRow(gained)];
}

/** A merchant card, small enough for a line of text. @param {string} id */
function recipe(id) {
  const card = MERCHANTS[id];
  return h(
    "span.recipe",
    { role: "img", "aria-label": `the card “${merchantName(id)}”` },
    card.kind === "spice" && [icon("plus"), cubeRow(card.gain)],
    card.kind === "trade" && [cubeRow(card.give), icon("arrow"), cubeRow(card.get)],
    card.kind === "upgrade" && `upgrade ${card.levels}`,
  );
}
