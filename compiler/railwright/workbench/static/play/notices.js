// After an edit to the rules: the offer to replay the game under them, and the first move that is no longer legal.

import { get } from "../api.js";
import { button, h } from "../dom.js";
import { change, show, store, update } from "../store.js";

let declined, stopped;

async function tryReplay() {
  const tried = { hash: store.source.title.hash, revision: store.table.revision };
  const { refusal, error } = await get("game/replay").catch((failure) => ({ error: failure.message }));
  if (!refusal && !error) return change("adopt");
  stopped = { ...tried, refusal, error };
  if (refusal) await show(refusal.at);
  else update();
}

export function notices() {
  const { game, source, table } = store;
  const trouble = table.trouble && h("p.banner.bad", table.trouble, " A new game keeps a copy of that file.");
  const title = source.title;
  if (!game || title?.id !== game.title.id || [game.title.hash, declined].includes(title.hash)) return trouble;
  const decline = () => {
    declined = title.hash;
    show(game.last);
  };
  const keep = button("Keep the old rules", decline);
  if (stopped?.hash !== title.hash || stopped.revision !== table.revision) {
    const replay = button("Replay under the new rules", tryReplay, { class: "primary" });
    return h(
      "div.banner",
      { role: "status" },
      h("p", h("b", "The rules have changed. "), "This game still follows the old ones."),
      replay,
      keep,
    );
  }
  const { refusal, error } = stopped;
  if (error)
    return h(
      "div.banner.bad",
      { role: "alert" },
      h("p", h("b", "This game cannot start under the new rules. "), error),
      keep,
    );
  return h(
    "div.banner.bad",
    { role: "alert" },
    h("p", h("b", `Move ${refusal.at + 1} is no longer legal: `), h("q", refusal.move), " ", refusal.reason),
    button("Go on from there under the new rules", () => change("adopt"), { class: "primary" }),
    keep,
  );
}
