// What a picked move would do to my score. The server does the real counting.

import { POINT_CARDS } from "./cards.js";

/** @import { Cubes, Plan, Seat, View } from "./types.js" */

/** @type {Record<string, number>} */
export const COIN_POINTS = { gold: 3, silver: 1 };

/** The stacks that are left lie over the first point cards. @param {View} view */
export function coinStacks({ gold, silver }) {
  return Object.entries({ gold, silver }).filter(([, count]) => count > 0);
}

/** @param {Plan} plan @param {View} view */
export function pointsGained({ move, spent, gained }, view) {
  const fromCubes = cubePoints(gained) - cubePoints(spent);
  if (move.type !== "claim") return fromCubes;
  const [metal] = coinStacks(view)[move.slot] ?? [];
  return fromCubes + POINT_CARDS[view.point_row[move.slot]].points + (COIN_POINTS[metal] ?? 0);
}

/** The seat with the card and the coin that the plan claims. @param {Seat} seat @param {Plan} plan @param {View} view */
export function withClaim(seat, { move }, view) {
  if (move.type !== "claim") return seat;
  const [metal] = coinStacks(view)[move.slot] ?? [];
  return {
    ...seat,
    claimed_count: seat.claimed_count + 1,
    gold: seat.gold + Number(metal === "gold"),
    silver: seat.silver + Number(metal === "silver"),
  };
}

/** @param {Cubes} cubes */
function cubePoints(cubes) {
  return cubes.replaceAll("Y", "").length;
}
