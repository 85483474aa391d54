// What the page knows, and the only ways in which that changes.

import { get, post, Refusal } from "./api.js";
import { toast } from "./dom.js";

export const store = {
  source: null, // the title as it is written now
  table: null, // the game's revision and file
  game: null, // the position on show
  at: null, // an earlier position to show, or null for the latest
  seat: null, // who has said that they have the screen
  board: "map",
  paused: false,
  ruleShown: false,
  draft: {}, // a move that is being put together; dropped when the game moves on
  changes: 0, // how many this page has asked for
  busy: false, // or the change that is under way
};

const listeners = [];
export const subscribe = (listener) => listeners.push(listener);

export function update(changes = {}) {
  Object.assign(store, changes);
  document.body.setAttribute("aria-busy", Boolean(store.busy));
  for (const listener of listeners) listener();
}

/** Changes the move that is being put together. */
export function updateDraft(changes) {
  Object.assign(store.draft, changes);
  update();
}

export function report(error) {
  if (!(error instanceof Refusal)) throw error;
  toast(error.message);
}

export async function loadSource() {
  update({ source: await get("title") });
}

let asked = 0;
export async function loadGame(changes = {}) {
  Object.assign(store, changes);
  asked += 1;
  const request = asked;
  const { game, ...table } = await get("game", { at: store.at, seat: store.seat });
  if (request !== asked) return;
  const moved = table.revision !== store.table?.revision || game?.at !== store.game?.at;
  // Whoever had the screen must ask for it again when their turn next comes round.
  const seat = game?.pending?.player === store.seat ? store.seat : null;
  const at = game && game.at < game.last ? game.at : null;
  update({ table, game, seat, at, draft: moved ? {} : store.draft });
}

let botDone;
/** Asks for one change to the game as this page last saw it. Gives the answer, or null if it was refused. */
export async function change(command, fields = {}, then = { at: null }) {
  // A second request made before the first is answered is dropped, unless the first was only a bot's.
  if (store.busy === "bot" && command !== "move") await botDone;
  if (store.busy) return null;
  let done;
  botDone = new Promise((resolve) => (done = resolve));
  store.busy = command;
  if (command !== "bot") store.changes += 1;
  document.body.setAttribute("aria-busy", true);
  try {
    const answer = await post(`game/${command}`, { revision: store.table.revision, ...fields });
    if (command !== "bot") toast("");
    await loadGame(then);
    return answer;
  } catch (error) {
    const stale = error.status === 409;
    if (stale) await loadGame().catch(report);
    else if (command === "bot" && error.status) store.paused = true;
    if (!stale || command !== "bot") report(error);
    return null;
  } finally {
    store.busy = false;
    done();
    document.body.setAttribute("aria-busy", false);
    if (command === "bot" && store.paused) update();
  }
}

export const play = (move) => change("move", { move });

let wanted = null;
/** Shows a position. While the slider is dragged, those that it passes before an answer has come are skipped. */
export async function show(at) {
  const loading = wanted !== null;
  wanted = Math.max(0, Math.min(at, store.game.last));
  if (loading) return;
  let shown = null;
  while (shown !== wanted) {
    shown = wanted;
    await loadGame({ at: shown }).catch(report);
  }
  wanted = null;
}

export const requestedPosition = () => wanted ?? store.game.at;

/** Whether the position on show is the latest, with a person to decide in it. */
export function deciding() {
  const { game } = store;
  return Boolean(game?.pending && game.at === game.last && !game.curtain && !botOnTurn());
}

export const botOnTurn = () => store.game?.players.some((each) => each.bot && each.name === store.game.pending?.player);

export const offers = (verb, fields = {}) =>
  store.game.offers.filter(
    ({ move }) => move.do === verb && Object.keys(fields).every((key) => move[key] === fields[key]),
  );
