// A choice that a title's rules ask for. It is made where its things are: on the cards, on the map, or in the panel.

import { h, toast } from "../dom.js";
import { offers, play, store } from "../store.js";
import { moveButton, moveForm } from "./controls.js";
import { hexOf, named, notes, own, place, sentence } from "./words.js";

const MOST_BUTTONS = 8;
const BOARDS = { Card: "cards", Stop: "map", Hex: "map", Company: "stock" };

export function choiceStep({ name }) {
  const type = store.game.choice_type;
  return { task: task(name, type), board: BOARDS[type] ?? boardOfLot(), verbs: ["choose"], controls: choosing };
}

function task(name, type) {
  if (name === "bid") return "Make a bid";
  return type === "bool" ? `${sentence(name)}?` : `Choose the ${name.replaceAll("_", " ")}`;
}

/** A card of the deck that a variable of the game singles out is what the choice is about, as in an auction. */
function boardOfLot() {
  const { vars, cards } = store.game;
  const isLot = ([name, value]) => name.startsWith("game.") && typeof value === "string" && own(cards, value) === "deck";
  return Object.entries(vars).some(isLot) ? "cards" : undefined;
}

function choosing({ name, amounts }) {
  const type = store.game.choice_type;
  const choices = offers("choose");
  const moves = choices.map((offer) => offer.move);
  const field = { name: "choice", type, caption: sentence(name) };
  // The game's own variables say how a procedure stands: what is on sale, and the best bid.
  const state = notes("Game", "game");
  return [
    state && h("div.notes", state),
    BOARDS[type] === "map" && h("p.hint", "Pick it on the map, or here."),
    amounts || moves.length > MOST_BUTTONS
      ? moveForm("Choose", moves, [field], name === "bid" ? "Bid" : "Choose")
      : h(
          "div.row",
          choices.map((offer) => moveButton(named(offer.move.choice, type), offer)),
        ),
  ];
}

/** The offer to choose this card or company, if it is among the choices. */
export const choiceOf = (type, id) => store.game.choice_type === type && offers("choose", { choice: id })[0];

export function choiceOnMap() {
  const type = store.game.choice_type;
  const options = offers("choose").map((offer) => offer.move.choice);
  if (BOARDS[type] !== "map" || !options.length) return null;
  const onpick = (hex, stop) => {
    const here = options.filter((option) => (stop ? option === stop : hexOf(option) === hex));
    if (here.length === 1) return play({ do: "choose", choice: here[0] });
    return toast(here.length ? "That hex has several. Pick one of them." : `${place(hex)} is not among the choices.`);
  };
  if (type === "Hex") return { open: options, onpick };
  return { stops: options.map((id) => ({ id, hex: hexOf(id), label: place(id) })), onpick };
}
