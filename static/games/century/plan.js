// Turns a choice into one of the moves on offer. Whatever the player has not set gets a preset.

import { MERCHANTS, POINT_CARDS } from "./cards.js";
import { SPICES, netUpgrade, ordered, tally, without } from "./cubes.js";

/**
 * @import { Move } from "../../lib/protocol.js"
 * @import { Choice, Cubes, Offer, Plan, View } from "./types.js"
 */

/**
 * Null unless the offer has it.
 * @param {Choice} choice @param {Offer} offer @param {View} view @param {Cubes} caravan
 * @returns {Plan | null}
 */
export function planFor(choice, offer, view, caravan) {
  const { type, card = "" } = choice;
  if (type === "play") return card in offer.play ? planPlay(choice, card, offer.play[card]) : null;
  if (type === "acquire") {
    const slot = view.merchant_row.findIndex((stall) => stall.card === card);
    if (!offer.acquire.includes(slot)) return null;
    const pay = orCheapest(choice.pay, slot, caravan);
    return {
      move: { type, slot, pay },
      spent: ordered(pay),
      gained: view.merchant_row[slot].cubes,
    };
  }
  if (type === "claim") {
    const slot = view.point_row.indexOf(card);
    if (!offer.claim.includes(slot)) return null;
    return { move: { type, slot }, spent: POINT_CARDS[card].cost, gained: "" };
  }
  if (type === "discard") {
    const cubes = ordered(orCheapest(choice.cubes, offer.discard, caravan));
    return { move: { type, cubes }, spent: cubes, gained: "" };
  }
  const offered = type === "rest" ? offer.rest : offer.refresh;
  return offered ? { move: { type }, spent: "", gained: "" } : null;
}

/** @param {Move} move @param {View} view @returns {Choice} */
export function choiceOf({ slot, ...move }, view) {
  if (move.type === "acquire") return { ...move, card: view.merchant_row[slot].card };
  return move.type === "claim" ? { ...move, card: view.point_row[slot] } : move;
}

/** The cubes that playing a card takes and gives. @param {Move} move */
export function exchangeOf({ card: id, times, upgrades }) {
  const card = MERCHANTS[id];
  if (card.kind === "spice") return { spent: "", gained: card.gain };
  if (card.kind === "upgrade") return netUpgrade(upgrades);
  return { spent: ordered(card.give.repeat(times)), gained: ordered(card.get.repeat(times)) };
}

/** One series for each different result, the fullest first. @param {string[]} offered */
export function distinctUpgrades(offered) {
  const results = offered.map((upgrades) => ordered(upgrades));
  return offered
    .filter((_, index) => results.indexOf(results[index]) === index)
    .sort((a, b) => b.length - a.length);
}

/** Every way to give up `count` cubes, the cheapest first. @param {Cubes} caravan @param {number} count */
export function discards(caravan, count) {
  let ways = [""];
  for (const [spice, held] of tally(caravan)) {
    const amounts = Array.from({ length: held + 1 }, (_, fewer) => spice.repeat(held - fewer));
    ways = ways.flatMap((way) => amounts.map((amount) => way + amount));
  }
  const worth = (/** @type {Cubes} */ cubes) =>
    [...cubes].reduce((sum, spice) => sum + SPICES.indexOf(spice), 0);
  return ways.filter((way) => way.length === count).sort((a, b) => worth(a) - worth(b));
}

/**
 * Changes one cube of a payment to the caravan's next spice. If all of those are already in the
 * payment, it swaps places with one, a later one where it can.
 * @param {Cubes} pay @param {number} index @param {Cubes} caravan
 */
export function nextPayment(pay, index, caravan) {
  const held = [...new Set(caravan)];
  const spice = held[(held.indexOf(pay[index]) + 1) % held.length];
  const cubes = [...pay];
  if (!without(caravan, pay).includes(spice)) cubes[pay.lastIndexOf(spice)] = pay[index];
  cubes[index] = spice;
  return cubes.join("");
}

/** @param {Choice} choice @param {string} card @param {Offer["play"][string]} ways @returns {Plan} */
function planPlay(choice, card, { most, upgrades }) {
  /** @type {Move} */
  const move = { type: "play", card };
  if (most) move.times = Math.min(choice.times ?? most, most);
  if (upgrades) {
    move.upgrades =
      upgrades.find((way) => way === choice.upgrades) ?? distinctUpgrades(upgrades)[0];
  }
  return { move, ...exchangeOf(move) };
}

/** @param {Cubes | undefined} chosen @param {number} count @param {Cubes} caravan */
function orCheapest(chosen, count, caravan) {
  return chosen?.length === count && !without(chosen, caravan) ? chosen : caravan.slice(0, count);
}
