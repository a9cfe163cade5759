// What each action does to the table. An illegal one throws Illegal.

import { CARAVAN_LIMIT, CARDS, GOAL } from "./table.js";

/**
 * @callback Action
 * @param {import("./table.js").Table} table
 * @param {import("./table.js").Player} player
 * @param {Record<string, any>} move
 * @returns {void}
 */

const SPICES = "YRGB";

export class Illegal extends Error {}

/** @param {unknown} condition */
function demand(condition) {
  if (!condition) throw new Illegal();
}

/** @param {string} cubes */
function ordered(cubes) {
  return [...cubes].sort((a, b) => SPICES.indexOf(a) - SPICES.indexOf(b)).join("");
}

/**
 * @param {string} caravan
 * @param {string} price
 */
function without(caravan, price) {
  for (const spice of price) {
    demand(caravan.includes(spice));
    caravan = caravan.replace(spice, "");
  }
  return caravan;
}

/** @type {Action} */
export function play(_table, player, { card, times, upgrades }) {
  demand(player.hand.includes(card));
  const { kind, gain, give, get, levels } = CARDS[card];
  let caravan = player.caravan;
  if (kind === "spice") {
    caravan += gain;
  } else if (kind === "trade") {
    demand(times >= 1 && times <= CARAVAN_LIMIT);
    caravan = without(caravan, give.repeat(times)) + get.repeat(times);
  } else {
    demand(upgrades.length <= levels && !upgrades.includes("B"));
    for (const spice of upgrades) {
      caravan = without(caravan, spice) + SPICES[SPICES.indexOf(spice) + 1];
    }
  }
  player.caravan = ordered(caravan);
  player.hand.splice(player.hand.indexOf(card), 1);
  player.played.push(card);
}

/** @type {Action} */
export function acquire(table, player, { slot, pay }) {
  const row = table.merchantRow;
  demand(row[slot] && pay.length === slot);
  const [taken] = row.splice(slot, 1);
  player.caravan = ordered(without(player.caravan, pay) + taken.cubes);
  player.hand.push(taken.card);
  [...pay].forEach((cube, place) => (row[place].cubes = ordered(row[place].cubes + cube)));
  row.push(...table.merchantDeck.splice(0, 1).map((card) => ({ card, cubes: "" })));
}

/** @type {Action} */
export function rest(_table, player) {
  demand(player.played.length);
  player.hand.push(...player.played.splice(0));
}

/** @type {Action} */
export function claim(table, player, { slot }) {
  demand(table.pointRow[slot]);
  const [card] = table.pointRow.splice(slot, 1);
  player.caravan = without(player.caravan, CARDS[card].cost);
  player.claimed.push(card);
  player.lastClaim = card;
  const coin = ["gold", "silver"].filter((stack) => table[stack])[slot];
  if (coin) {
    table[coin] -= 1;
    player[coin] += 1;
  }
  table.pointRow.push(...table.pointDeck.splice(0, 1));
  table.lastRound ||= player.claimed.length >= GOAL;
}

/** @type {Action} */
export function discard(_table, player, { cubes }) {
  demand(cubes.length === player.caravan.length - CARAVAN_LIMIT);
  player.caravan = without(player.caravan, cubes);
}
