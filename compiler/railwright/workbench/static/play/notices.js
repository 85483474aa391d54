// What the page says when the game follows other rules than the title's, and the replay under the title's rules.

import { get } from "../api.js";
import { button, h, toast } from "../dom.js";
import { change, loadGame, report, store, update } from "../store.js";

let declined; // the version of the rules that the player chose to do without

const rulesVersion = () => `${store.game.title.hash} ${store.source.title.hash}`;

/** Whether the game follows other rules than the title's files give now. */
export function rulesDiffer() {
  const { game, source } = store;
  return Boolean(game && source.title && (game.replayed || game.title.hash !== source.title.hash));
}

/** Adopts the new rules at once if every move fits them. Otherwise it shows where the game would go on, and asks. */
export async function tryReplay() {
  location.hash = "play";
  declined = null;
  const tried = { hash: store.source.title.hash, revision: store.table.revision };
  try {
    const outcome = await get("game/replay");
    if (!outcome.refusal && !outcome.unplayed) return await adopt({ ...tried, ...outcome });
    await loadGame({ replay: { ...tried, ...outcome }, at: null });
  } catch (error) {
    if (error.status === 422) update({ replay: { ...tried, error: error.message } });
    else report(error);
  }
}

async function adopt({ hash, remarks }) {
  if (await change("adopt", { hash })) toast(["The game now follows the new rules.", ...remarks].join(" "), "good");
}

async function decline() {
  await loadGame({ replay: null, at: null }).catch(report);
  declined = rulesVersion();
  update();
}

export function notices() {
  return [store.table.trouble && troubleBanner(), rulesDiffer() && rulesBanner()];
}

function troubleBanner() {
  const next = store.game
    ? "The game here is safe. Your next move saves it there again,"
    : "A new game is saved there,";
  return h("p.banner.bad", store.table.trouble, ` ${next} and first keeps a copy of that file.`);
}

function rulesBanner() {
  const { game, source, replay } = store;
  const keep = button("Keep the old rules", decline);
  if (replay?.error) {
    const words = h("p", h("b", "This game cannot start under the new rules. "), replay.error);
    return h("div.banner.bad", { role: "alert" }, words, keep);
  }
  if (replay) return h("div.banner.bad", { role: "alert" }, stopWords(replay), goOn(replay), keep);
  const isSameTitle = game.title.id === source.title.id;
  const called = (title) => (game.title.name === source.title.name ? title.id : title.name);
  const whose = isSameTitle ? "the old rules" : `the rules of ${called(game.title)}`;
  const label = isSameTitle ? "Replay under the new rules" : `Replay under the rules of ${called(source.title)}`;
  if (declined === rulesVersion()) {
    const again = button(label, tryReplay, { class: "small" });
    return h("div.banner.quiet", { role: "status" }, h("p", `This game keeps ${whose}.`), again);
  }
  const words = isSameTitle
    ? [h("b", "The rules have changed. "), "This game still follows the old ones."]
    : [h("b", `This game follows ${whose}. `), `The files are those of ${called(source.title)}.`];
  return h("div.banner", { role: "status" }, h("p", words), button(label, tryReplay, { class: "primary" }), keep);
}

function stopWords({ refusal, unplayed, remarks }) {
  if (!refusal) return h("p", h("b", "Not every move can be replayed. "), remarks.join(" "));
  const dropped = unplayed === 1 ? "that move" : `the last ${unplayed} moves`;
  return h(
    "p",
    h("b", `Move ${refusal.at + 1} is no longer legal: `),
    refusal.move && h("q", refusal.move),
    ` ${refusal.reason} `,
    h("small", [...remarks, `Going on drops ${dropped}. The old game stays under Earlier games.`].join(" ")),
  );
}

const goOn = (replay) => button("Go on from there under the new rules", () => adopt(replay), { class: "primary" });
