// Asks the server for the bots' moves, at a pace that a person can follow.

import { botOnTurn, change, store } from "../store.js";

const PACE_MS = 450;

export function runBots() {
  let waiting = { revision: null };
  setInterval(() => {
    const { game, table, paused, busy } = store;
    if (!botOnTurn() || store.at !== null || paused || busy || document.querySelector("dialog[open], #play[hidden]")) return;
    if (waiting.revision !== table.revision) waiting = { revision: table.revision, since: performance.now() };
    const due = performance.now() - waiting.since >= PACE_MS;
    if (due && game.at === game.last && document.getElementById("offline").hidden) change("bot", {}, {});
  }, 50);
}
