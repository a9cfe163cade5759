// Century as a boardgame.io game.

import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { acquire, claim, discard, Illegal, play, rest } from "./actions.js";
import { CARAVAN_LIMIT, layOut, privateView, publicView, score } from "./table.js";

/**
 * A move that is allowed at one step of a turn.
 * @param {"act" | "discard"} step
 * @param {import("./actions.js").Action} action
 */
function moveAt(step, action) {
  return ({ G: table, events }, move) => {
    if (table.step !== step) return INVALID_MOVE;
    const player = table.players[table.turn];
    try {
      action(table, player, move);
    } catch (error) {
      if (error instanceof Illegal) return INVALID_MOVE;
      throw error;
    }
    if (player.caravan.length > CARAVAN_LIMIT) table.step = "discard";
    else passTurn(table, events);
  };
}

/**
 * @param {import("./table.js").Table} table
 * @param {{endTurn(): void, endGame(scores: number[]): void}} events
 */
function passTurn(table, events) {
  const turn = (table.turn + 1) % table.players.length;
  if (turn === 0 && table.lastRound) {
    table.step = "over";
    events.endGame(table.players.map(score));
    return;
  }
  if (turn === 0) table.round += 1;
  table.turn = turn;
  table.step = "act";
  table.players[turn].lastClaim = null;
  events.endTurn();
}

/** @type {import("boardgame.io").Game} */
export const century = {
  name: "century",
  setup: (_context, decks) => layOut(decks),
  moves: {
    play: moveAt("act", play),
    acquire: moveAt("act", acquire),
    rest: moveAt("act", rest),
    claim: moveAt("act", claim),
    discard: moveAt("discard", discard),
  },
  playerView: ({ G: table, playerID }) => ({
    game: publicView(table),
    you: playerID ? privateView(table.players[Number(playerID)]) : null,
  }),
};
