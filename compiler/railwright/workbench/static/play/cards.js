// The cards board: private companies and other cards, with the bids of an open auction.

import { h } from "../dom.js";
import { offers, store } from "../store.js";
import { choiceOf } from "./choosing.js";
import { moveButton, moveForm } from "./controls.js";
import { holder, money, notes, own, piece, sentence } from "./words.js";

export function cardsBoard() {
  const { title, cards, pending } = store.game;
  const ids = title.cards.map((each) => each.id).filter((id) => own(cards, id));
  // A card that a player has kept in secret still looks as if it were in the deck.
  const places = { deck: title.hides_cards ? "In the deck, or kept in secret" : "In the deck", removed: "Out of the game" };
  const idle = Object.values(places);
  // The rules may set cards of the deck apart in a variable of the game, such as those still to be sold.
  const lists = Object.entries(store.game.vars)
    .filter(([name]) => name.startsWith("game."))
    .map(([name, value]) => [name, [value].flat()]);
  const group = (id) => {
    if (choiceOf("Card", id)) return "To choose from";
    if (own(pending?.lots, id) || pending?.card === id) return "For sale";
    const list = cards[id] === "deck" && lists.find(([, value]) => value.includes(id));
    if (list) return sentence(list[0].slice("game.".length));
    return places[cards[id]] ?? "Held";
  };
  // Held cards go by their holder, and listed ones in the order of their list.
  const order = [...store.game.players, ...Object.values(store.game.companies)].flatMap((each) => each.cards);
  order.push(...lists.flatMap(([, value]) => value));
  const section = (name) => {
    const members = ids.filter((id) => group(id) === name);
    if (name !== "For sale" && !idle.includes(name)) members.sort((a, b) => order.indexOf(a) - order.indexOf(b));
    return (
      members.length > 0 && [h("h2", name), h("div.cards", { class: idle.includes(name) && "idle" }, members.map(card))]
    );
  };
  const active = new Set(["To choose from", "For sale", ...ids.map(group).filter((name) => name !== "Held" && !idle.includes(name))]);
  return [
    notes("Game", "game") && h("div.notes", notes("Game", "game")),
    ids.length ? [...active, "Held", ...idle].map(section) : h("p.hint", "This game has no cards."),
  ];
}

function card(id) {
  const { name, price, income, text } = piece("cards", id);
  const { cards, pending } = store.game;
  const bids = Object.entries(own(pending?.lots, id)?.bids ?? {}).sort((a, b) => b[1] - a[1]);
  const choice = choiceOf("Card", id);
  const owner = !["deck", "removed"].includes(cards[id]) && h("span.owner", holder(cards[id]));
  return h(
    "article.card",
    { "aria-label": name },
    h("header", h("h3", name), price > 0 && h("b.price", money(price))),
    h("div.notes", owner, income > 0 && h("span.note", `Income: ${money(income)}`), notes("Card", id)),
    h("p", text),
    bids.length > 0 &&
      h(
        "table",
        bids.map(([player, bid]) => h("tr", h("th", player), h("td", money(bid)))),
      ),
    pending?.lots && bidding(id),
    choice && moveButton("Choose", choice, { class: "primary", key: `card ${id}`, "aria-label": `Choose ${name}` }),
  );
}

export function bidding(id) {
  const moves = offers("bid", { card: id }).map((offer) => offer.move);
  if (!moves.length) return null;
  const [{ price }] = moves;
  const lot = own(store.game.pending.lots, id);
  if (lot && price.max === lot.price && !Object.keys(lot.bids).length) {
    return moveButton(`Buy for ${money(lot.price)}`, { move: { ...moves[0], price: lot.price } }, { class: "primary" });
  }
  return moveForm(`Bid for ${piece("cards", id).name}`, moves, [{ name: "price", caption: "Bid" }], "Bid");
}
