// A card as a face, as a chip in a sentence, and in words.

import { h } from "../../lib/dom.js";
import { capitalised, listed } from "../../lib/words.js";

/** @import { Card, Rule } from "./types.js" */

/** From the highest colour to the lowest. @type {Record<Rule, {name: string, rule: string}>} */
export const COLOURS = {};
/** From the highest card to the lowest. @type {Card[]} */
const DECK = [];

/** What fits on a card. @type {Record<Rule, string>} */
const SHORT_RULES = {
  R: "Highest card",
  O: "Same number",
  Y: "Same colour",
  G: "Even cards",
  B: "Most colours",
  I: "Longest run",
  V: "Cards below 4",
};

/** @param {{colours: {id: Rule, name: string, rule: string}[], deck: Card[]}} cards */
export function learnCards({ colours, deck }) {
  for (const colour of colours) COLOURS[colour.id] = colour;
  DECK.splice(0, DECK.length, ...deck);
}

/** @param {Card} card @returns {Rule} */
export function colourOf(card) {
  return card[0];
}

/** @param {Card[]} cards */
export function highestFirst(cards) {
  return DECK.filter((card) => cards.includes(card));
}

/** "red 7". @param {Card} card */
export function cardName(card) {
  return `${COLOURS[colourOf(card)].name} ${card[1]}`;
}

/** @param {Card[]} cards */
export function cardNames(cards) {
  return listed(cards.map(cardName));
}

/** "Most even cards". @param {Rule} rule */
export function ruleTitle(rule) {
  return capitalised(COLOURS[rule].rule);
}

/** A colour's letter alone gives the numberless card that starts a round. @param {Card | Rule} card */
export function face(card) {
  const colour = colourOf(card);
  return h(
    "span.card",
    { "data-colour": colour, "aria-hidden": true },
    h("span.vista", null, h("b.number", null, card[1]), h("b.letter", null, colour)),
    h("span.motto", null, SHORT_RULES[colour]),
  );
}

/** @param {number} [count] */
export function back(count) {
  return h("span.card.back", { "aria-hidden": true }, count && h("b.count", null, count));
}

/** @param {Card} card */
export function chip(card) {
  return chips([card]);
}

/** @param {Card[]} cards */
export function chips(cards) {
  const drawn = cards.map((card) =>
    h(
      "span.chip",
      { "data-colour": colourOf(card) },
      card[1],
      h("span.initial", null, colourOf(card)),
    ),
  );
  return h("span.chips", { role: "img", "aria-label": cardNames(cards) }, drawn);
}

/** @param {Rule} rule */
export function swatch(rule) {
  return h("span.chip.swatch", { "data-colour": rule, "aria-hidden": true }, rule);
}
