// What the page knows, and the only ways in which that changes.

import { get, post, Refusal } from "./api.js";
import { $, toast } from "./dom.js";

export const store = {
  source: null, // the title as it is written now
  table: null, // the game's revision and file
  game: null, // the position on show
  at: null, // an earlier position to show, or null for the latest
  seat: null, // who has said that they have the screen
  replay: null, // what came of a replay under the title's rules, while the page asks whether to go on from there
  sheet: null, // whether the reference sheet of a version of the title could be printed, and its problems
  reconnections: 0, // how often the server has come back, after which whatever failed to load is asked for again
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
  if (error.status === 0) $("offline").hidden = false;
  toast(error.message, error.status === 0 ? "offline" : "bad");
}

export async function loadSource() {
  update({ source: await get("title") });
  if (store.replay && store.replay.hash !== store.source.title?.hash) await loadGame({ replay: null, at: null });
}

export async function loadSheet() {
  const { version, title, problems } = store.source;
  const compiles = title && !problems.some((each) => each.severity === "error");
  const sheet = title ? await get("title/sheet/problems").catch(sheetFailure) : { printed: false, problems: [] };
  store.sheet = { version, printed: sheet.printed, problems: compiles ? sheet.problems : [] };
  if (location.hash === "#sheet" || store.sheet.problems.length) update();
}

function sheetFailure(error) {
  if (error.status === 0) throw error;
  const message = `The reference sheet cannot be printed. ${error.message}`;
  return { printed: false, problems: [{ severity: "error", code: "", message, excerpts: [] }] };
}

let asked = 0;
export async function loadGame(changes = {}) {
  Object.assign(store, changes);
  asked += 1;
  const request = asked;
  const replayed = store.replay && !store.replay.error ? 1 : null;
  const { game, ...table } = await get("game", { at: store.at, seat: store.seat, replayed });
  if (request !== asked) return;
  if (store.replay && store.replay.revision !== table.revision) return loadGame({ replay: null, at: null });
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
    await loadGame({ replay: null, ...then });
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
  return Boolean(game?.pending && game.at === game.last && !game.replayed && !game.curtain && !botOnTurn());
}

export const botOnTurn = () => store.game?.players.some((each) => each.bot && each.name === store.game.pending?.player);

export const offers = (verb, fields = {}) =>
  store.game.offers.filter(
    ({ move }) => move.do === verb && Object.keys(fields).every((key) => move[key] === fields[key]),
  );
