// The stock board: each company's charter with its share dealings, and the market.

import { drawing, h } from "../dom.js";
import { offers, store } from "../store.js";
import { choiceOf } from "./choosing.js";
import { moveButton } from "./controls.js";
import { actionsOn } from "./powers.js";
import { colors, fact, holder, money, named, notes, own, piece, plural, token, train } from "./words.js";

const CELL_HEIGHT = 96; // in the drawing
const LONGEST_OPEN_TEXT = 60; // characters
const MOST_CHARTERS_IN_SIGHT = 10; // with more, those in play come first

const isFounded = (id) => store.game.companies[id].price !== null || store.game.companies[id].floated;

export function stockBoard() {
  const { title, market, companies } = store.game;
  // The title's own order keeps each charter in its place as prices move.
  const ids = title.companies.map((each) => each.id);
  const closed = ids.filter((id) => companies[id].closed);
  const open = ids.filter((id) => !closed.includes(id));
  if (ids.length > MOST_CHARTERS_IN_SIGHT) open.sort((a, b) => isFounded(b) - isFounded(a));
  const svg = drawing(market);
  const rows = svg.viewBox.baseVal.height / CELL_HEIGHT;
  return [
    h("div.charters", open.map(charter)),
    closed.length > 0 && h("div.closed", { role: "group", "aria-label": "Closed" }, "Closed:", closed.map(closedCompany)),
    h("figure.market", { role: "img", "aria-label": "Stock market", "--rows": rows }, svg),
  ];
}

const closedCompany = (id) => h("span", token(id), holder(id));

export function heading(id) {
  const { price } = store.game.companies[id];
  return h(
    "header",
    colors(id),
    token(id),
    h("h3", { title: holder(id), class: holder(id).length > 20 && "long" }, holder(id)),
    price !== null && h("b.price", money(price)),
  );
}

export function assets(id) {
  const { cash, trains, tokens_left: left, cards } = store.game.companies[id];
  return [
    h(
      "div.facts",
      fact("Treasury", money(cash)),
      fact("Trains", trains.length ? trains.map(train) : "none"),
      fact("Stations left", left),
    ),
    (cards.length > 0 || notes("Company", id)) &&
      h(
        "div.notes",
        cards.map((card) => h("span.note", named(card, "Card"))),
        notes("Company", id),
      ),
  ];
}

function charter(id) {
  const company = store.game.companies[id];
  const founded = isFounded(id);
  const row = (name, percent, attributes = {}) =>
    percent > 0 && h("tr", attributes, h("th", name), h("td", `${percent}%`));
  const held = (player) => own(player.shares, id) ?? 0;
  const holders = store.game.players.toSorted(
    (a, b) => (b.name === company.president) - (a.name === company.president) || held(b) - held(a),
  );
  const { home, text } = piece("companies", id);
  return h(
    "article.charter",
    { "aria-label": holder(id), class: [!founded && "unfounded", id === store.game.operator && "operating"] },
    heading(id),
    founded ? assets(id) : h("p.hint", homeWords(home)),
    text && ownRules(id, text),
    h(
      "table",
      holders.map((each) =>
        row([each.name, each.name === company.president && h("small", " president")], held(each), {
          class: each.name === store.game.pending?.player && "mine",
        }),
      ),
      founded && [
        row(["IPO", company.par !== null && h("small", ` par ${company.par}`)], company.ipo, { class: "bank" }),
        row("Pool", company.pool, { class: "bank" }),
      ],
    ),
    founded && !company.floated && h("p.hint", "Not floated yet"),
    company.price !== null && company.president === null && h("p.refusal", "No president"),
    dealings(id),
  );
}

/** A long text is folded away, or it would push the buttons off the screen. */
function ownRules(id, text) {
  if (text.length <= LONGEST_OPEN_TEXT) return h("p.hint", text);
  const key = `rules of ${id}`;
  const ontoggle = ({ target }) => (store.draft[key] = target.open);
  return h("details.hint", { open: Boolean(store.draft[key]), ontoggle }, h("summary", { key }, "Its own rules"), text);
}

const homeWords = (home) => (home ? `Home: ${named(home.hex, "Hex")}` : "No fixed home");

export function dealings(id) {
  const name = holder(id);
  const found = (offer) =>
    offer.refused
      ? moveButton("Found", offer)
      : moveButton(String(offer.move.price), offer, { "aria-label": `Found ${name} at ${offer.move.price}` });
  const buy = (offer) => {
    const { source, certificate } = offer.move;
    const size = store.game.companies[id].certificates.find(([number]) => number === certificate)?.[1];
    const label = offer.refused ? "Buy" : `Buy ${size ? `${size}% ` : ""}${holder(source)} · ${money(offer.money)}`;
    return moveButton(label, offer, { class: "primary", "aria-label": `${label}: ${name}` });
  };
  const actions = actionsOn(id);
  const choice = choiceOf("Company", id);
  // A company that an action starts needs no gray button to say that it cannot be founded.
  const pars = offers("par", { company: id }).filter((offer) => !offer.refused || !actions.length);
  const buys = offers("buy_share", { company: id });
  const sales = offers("sell_shares", { company: id });
  // Several sales share one row, or the charters of a late game would not fit on the screen.
  const several = sales.length > 1;
  const sell = (offer) => {
    if (offer.refused) return moveButton("Sell", offer, { "aria-label": `Sell: ${name}` });
    const { shares } = offer.move;
    const sum = money(offer.money);
    const words = `Sell ${plural(shares, "share")} of ${name} for ${sum}`;
    const label = several ? [shares, h("small", sum)] : `Sell ${shares} · ${sum}`;
    return moveButton(label, offer, { "aria-label": words, title: words });
  };
  pars.sort((a, b) => a.move.price - b.move.price);
  return h(
    "div.dealings",
    pars.length > 0 && [!pars[0].refused && h("span.caption", "Found at"), h("div.pars", pars.map(found))],
    buys.length + sales.length > 0 && h("div.row", buys.map(buy), !several && sales.map(sell)),
    several && h("div.sales", h("span.caption", "Sell"), sales.map(sell)),
    actions.length > 0 && h("div.row", actions),
    choice &&
      h("div.row", moveButton("Choose", choice, { class: "primary", key: `company ${id}`, "aria-label": `Choose ${name}` })),
  );
}
