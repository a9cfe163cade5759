// node server.js deltas|cheapest|memory PORT DATABASE_URL

import { json } from "node:stream/consumers";
import { PostgresStore } from "bgio-postgres";
import {
  CreateGameReducer,
  createMatch,
  ProcessGameConfig,
} from "boardgame.io/dist/cjs/internal.js";
import { Server } from "boardgame.io/dist/cjs/server.js";
import { century } from "./game.js";

const [mode, port, databaseUrl] = process.argv.slice(2);
const tuning = mode === "deltas" ? { deltaState: true } : { disableUndo: true };
const game = ProcessGameConfig({ ...century, ...tuning });
const server = Server({
  games: [game],
  db: mode === "memory" ? undefined : new PostgresStore(databaseUrl, { logging: false }),
  origins: false,
});

/**
 * Store a match as if its first moves had been played.
 * @param {string} matchID
 * @param {{decks: object, players: object[], moves: object[]}} room
 */
async function makeRoom(matchID, { decks, players, moves }) {
  const match = createMatch({ game, numPlayers: players.length, setupData: decks, unlisted: true });
  players.forEach((player, seat) => Object.assign(match.metadata.players[seat], player));
  await server.db.createMatch(matchID, match);

  const reduce = CreateGameReducer({ game });
  const log = [];
  let state = match.initialState;
  for (const move of moves) {
    const payload = { ...move, playerID: state.ctx.currentPlayer };
    const { deltalog, ...after } = reduce(state, { type: "MAKE_MOVE", payload });
    log.push(...deltalog);
    state = after;
  }
  await server.db.setState(matchID, state, log);
}

server.router.post("/bench/rooms", async (context) => {
  const rooms = Object.entries(await json(context.req));
  await Promise.all(rooms.map(([matchID, room]) => makeRoom(matchID, room)));
  context.body = {};
});

server.router.post("/bench/scores", async (context) => {
  const scores = {};
  for (const matchID of await json(context.req)) {
    const { state } = await server.db.fetch(matchID, { state: true });
    scores[matchID] = state.ctx.gameover;
  }
  context.body = scores;
});

// `port` goes to Node's `listen` as it is, which is the only way to keep to loopback.
await server.run({ port: { host: "127.0.0.1", port: Number(port) } });
