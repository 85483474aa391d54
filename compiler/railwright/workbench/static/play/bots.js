// Asks the server for the bots' moves, at a pace that a person can follow.

import { $, h } from "../dom.js";
import { botOnTurn, change, store } from "../store.js";

const PACE_MS = 450;

const hurrying = () => localStorage.getItem("hurry") === "true";

export function paceChoice() {
  const onchange = ({ target }) => localStorage.setItem("hurry", target.checked);
  return h(
    "label.check",
    h("input", { type: "checkbox", checked: hurrying(), key: "hurry", onchange }),
    "Bots move without pausing",
  );
}

export function runBots() {
  let waiting = { revision: null };
  setInterval(() => {
    const { game, table, paused, busy } = store;
    const isLookingElsewhere =
      store.at !== null || store.replay || document.querySelector("dialog[open], #play[hidden]");
    if (!botOnTurn() || isLookingElsewhere || paused || busy) return;
    if (waiting.revision !== table.revision) waiting = { revision: table.revision, since: performance.now() };
    const due = hurrying() || performance.now() - waiting.since >= PACE_MS;
    if (due && game.at === game.last && $("offline").hidden) change("bot", { hurry: hurrying() }, {});
  }, 50);
}
