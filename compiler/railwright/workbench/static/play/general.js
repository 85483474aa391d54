// Controls made from legal moves alone, for a step or a verb that has none of its own.

import { h } from "../dom.js";
import { offers, store } from "../store.js";
import { isRange, moveButton, moveForm } from "./controls.js";
import { stationControls } from "./stations.js";
import { cost, named, sentence } from "./words.js";

const MOST_BUTTONS = 8;
// These have their controls in every step: under the panel, among the powers, and on the map.
const ALWAYS_SHOWN = ["pass", "use", "lay_tile"];

/** Controls for each verb of the pending step, apart from those that the step's own controls cover. */
export function generalControls(covered) {
  const verbs = store.game.pending.verbs.filter((verb) => !ALWAYS_SHOWN.includes(verb) && !covered.includes(verb));
  return verbs.map(verbControls);
}

function verbControls(verb) {
  const legal = offers(verb).filter((offer) => !offer.refused);
  if (!legal.length) return null;
  if (verb === "place_token") return stationControls();
  const moves = legal.map((offer) => offer.move);
  const fields = Object.entries(store.game.title.move_fields[verb])
    .filter(([name]) => moves.some((move) => name in move))
    .map(([name, type]) => ({ name, type: type === "any" ? undefined : type }));
  const hasRange = moves.some((move) => Object.values(move).some(isRange));
  if (hasRange || moves.length > MOST_BUTTONS) return moveForm(sentence(verb), moves, fields, sentence(verb));
  return h(
    "div.row",
    legal.map((offer) => moveButton(label(offer, fields), offer)),
  );
}

function label(offer, fields) {
  const { move } = offer;
  const details = fields.filter(({ name }) => name in move).map(({ name, type }) => named(move[name], type));
  const words = details.length ? `${sentence(move.do)}: ${details.join(", ")}` : sentence(move.do);
  return words + cost(offer);
}
