// Games that have left the table: the question before moves are dropped, and the list from which they are reopened.

import { get } from "../api.js";
import { button, dialog, h } from "../dom.js";
import { change, report, store } from "../store.js";
import { plural } from "./words.js";

export function playOnFromHere() {
  const { at, last } = store.game;
  const { revision } = store.table;
  const dropped = plural(last - at, "later move");
  dialog("Play on from here?", (close) => {
    const drop = async () => (await change("branch", { at, revision })) && close();
    return h(
      "div.setup",
      h("p", `This drops ${dropped}. The whole game stays in the Game menu, under Earlier games.`),
      h("div.row", button("Cancel", close), button(`Drop ${dropped}`, drop, { class: "danger" })),
      h("div.reply", { role: "alert" }),
    );
  });
}

export async function showEarlierGames() {
  const answer = await get("game/earlier").catch(report);
  if (!answer) return;
  const hint = answer.games.length
    ? "Pick one to reopen it. The game on the table then joins this list."
    : "There are none yet. A game is kept here when another takes the table, or when moves are dropped.";
  dialog("Earlier games", (close) =>
    h(
      "div.setup",
      h("p.hint", hint),
      h("div.reply", { role: "alert" }),
      answer.games.map((game) => entry(game, close)),
    ),
  );
}

function entry({ file, time, title, players, moves, damaged }, close) {
  const reopen = async () => {
    if (!(await change("reopen", { file }))) return;
    close();
    location.hash = "play";
  };
  const when = new Date(time * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const what = damaged ? "A file that cannot be opened" : `${title}: ${players.join(", ")} · ${plural(moves, "move")}`;
  return button([h("b", what), h("small", `${when} · ${file}`)], reopen, {
    class: "power",
    disabled: Boolean(damaged),
  });
}
