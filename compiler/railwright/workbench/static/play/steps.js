// For each kind of decision: what it is called, which board it needs, and its controls beside the board.

import { button, h } from "../dom.js";
import { offers, play, store, update } from "../store.js";
import { bidding } from "./cards.js";
import { dealings } from "./companies.js";
import { moveButton, moveForm } from "./controls.js";
import { runningControls } from "./running.js";
import { stationControls } from "./stations.js";
import { cost, holder, money, named, own, piece, plural, sentence, token } from "./words.js";

const onBoard = (board, words) => () =>
  store.board === board
    ? h("p.hint", words)
    : h(
        "div.row",
        button(`Show the ${board}`, () => update({ board })),
      );
const onCharters = () => !spent() && onBoard("stock", "Use the buttons on the companies' charters.")();

/** Whether the step has no move of its own left, and waits only because a power could be used. */
export function spent() {
  const verbs = new Set(store.game.offers.filter((offer) => !offer.refused).map((offer) => offer.move.do));
  return Boolean(own(STEPS, store.game.pending.step)) && verbs.size === 2 && verbs.has("pass") && verbs.has("use");
}

const STEPS = {
  trading: { task: "Buy or sell shares", board: "stock", controls: onCharters },
  par: { task: "Found a company", board: "stock", controls: onCharters },
  buy_share: { task: "Buy a share", board: "stock", controls: onCharters },
  sell_shares: { task: "Sell shares", board: "stock", controls: onCharters },
  issue: { task: "Issue shares", pass: "Issue none", controls: issuing },
  home_token: { task: "Place the home station", board: "map", controls: stationControls },
  lay_tile: { task: "Lay track", board: "map", pass: "Skip track" },
  place_token: { task: "Place a station", board: "map", pass: "No station", controls: stationControls },
  run: { task: "Run trains", board: "map", controls: () => store.game.run && runningControls() },
  dividend: { task: "Pay out or withhold", controls: dividend },
  buy_train: { task: "Buy trains", pass: "Done with trains", controls: buyingTrains },
  discard_train: {
    task: "Discard a train",
    controls: () => choices("discard_train", (move) => `Discard a ${named(move.train, "Train")}`),
  },
  sealed_auction: {
    task: "Make a sealed bid",
    board: "cards",
    controls: ({ card: id }) => [h("p", "For ", h("b", named(id, "Card"))), bidding(id)],
  },
  waterfall_auction: {
    task: "Buy, bid or pass",
    board: "cards",
    controls: waterfall,
  },
  choose: { task: "Choose", controls: choosing },
  draw: { task: "Draw by hand", controls: drawing },
};

/** A step that is not listed is a window, in which powers may be used. */
export function stepOf({ step, acted }) {
  const known = own(STEPS, step);
  if (!known) return { task: "Use a power, or go on", note: sentence(step), pass: "Go on" };
  if (step === "trading") return { ...known, pass: acted ? "End the turn" : "Pass" };
  return { ...known, pass: spent() ? "Go on" : (known.pass ?? "Pass") };
}

function waterfall({ lots }) {
  const open = [...new Set(offers("bid").map((offer) => offer.move.card))];
  const contested = open.length === 1 && Object.keys(own(lots, open[0]).bids).length > 1;
  const words = contested
    ? `Raise the bid for ${named(open[0], "Card")}, or pass.`
    : "Buy the first card, or bid on another.";
  return onBoard("cards", words)();
}

const choices = (verb, label, attributes) =>
  h(
    "div.row",
    offers(verb).map((offer) => moveButton(label(offer.move, offer), offer, attributes)),
  );

function issuing() {
  return choices("issue", (move, offer) => `Issue ${plural(move.shares, "share")} · ${money(offer.money)}`);
}

function dividend({ revenue }) {
  const payouts = offers("payout");
  const label = (offer) => `Pay out ${money(offer.move.amount)}`;
  const paying =
    payouts.length > 3
      ? moveForm(
          "Pay out",
          payouts.map((offer) => offer.move),
          [{ name: "amount" }],
          "Pay out",
        )
      : payouts.map((offer) => moveButton(label(offer), offer, { class: "primary" }));
  return [
    h("p.hint", `The trains earned ${money(revenue)}.`),
    h(
      "div.row",
      paying,
      offers("withhold").map((offer) => moveButton("Withhold", offer)),
    ),
  ];
}

function buyingTrains({ cheapest, company, player }) {
  const { companies, players, title } = store.game;
  const saleable = title.companies.filter(({ id }) => offers("sell_shares", { company: id }).length);
  const fromBank = (offer) => !own(companies, offer.move.source);
  const label = ({ move: { train, source, price = piece("trains", train).price, trade_in: old }, add }) =>
    [
      `Buy a ${named(train, "Train")}`,
      source === "pool" ? " from the pool" : "",
      old ? `, trading in a ${piece("trains", old).name}` : "",
      cost({ money: price, add }),
    ].join("");
  const traded = offers("buy_train")
    .filter((offer) => !fromBank(offer))
    .map((offer) => offer.move);
  const args = [
    { name: "source", type: "Company", caption: "From" },
    { name: "train", type: "Train" },
    { name: "price" },
  ];
  const short = cheapest - companies[company].cash;
  const ontoggle = ({ target }) => (store.draft.trading = target.open);
  return [
    cheapest !== undefined &&
      h(
        short > 0 ? "p.refusal" : "p.hint",
        `${holder(company)} must buy a train.`,
        short > 0 && ` It is ${money(short)} short of the cheapest.`,
      ),
    h(
      "div.row",
      offers("buy_train")
        .filter(fromBank)
        .map((offer) => moveButton(label(offer), offer, { class: "primary" })),
    ),
    issuing(),
    saleable.length > 0 && [
      h("p.hint", `${player} has ${money(players.find((each) => each.name === player).cash)}, and can sell shares.`),
      h(
        "div.row",
        saleable.map(({ id }) => h("div.sale", token(id), dealings(id))),
      ),
    ],
    traded.length > 0 &&
      h(
        "details",
        { open: Boolean(store.draft.trading), ontoggle },
        h("summary", { key: "trade" }, "Buy from another company"),
        moveForm("Buy from another company", traded, args, "Buy"),
      ),
    choices("bankrupt", () => `${player} goes bankrupt`, { class: "danger" }),
  ];
}

function choosing({ name }) {
  const moves = offers("choose").map((offer) => offer.move);
  if (moves.length > 8) return moveForm("Choose", moves, [{ name: "choice", caption: sentence(name) }], "Choose");
  return [h("p.hint", sentence(name)), choices("choose", (move) => named(move.choice))];
}

function drawing({ name, options, count }) {
  const picked = (store.draft.drawn ??= []);
  const toggle = (index) => {
    if (picked.includes(index)) picked.splice(picked.indexOf(index), 1);
    else if (picked.push(index) > count) picked.shift();
    update();
  };
  const submit = (indexes) => play({ do: "draw", outcome: indexes.map((index) => options[index]) });
  const shuffled = () =>
    options
      .map((_, index) => [Math.random(), index])
      .sort(([a], [b]) => a - b)
      .map(([, index]) => index);
  const option = (each, index) =>
    button(named(each), () => toggle(index), {
      class: "small",
      key: `option ${index}`,
      "aria-pressed": picked.includes(index),
    });
  return [
    h("p.hint", `${sentence(name)}: pick ${count}.`),
    h("div.row", options.map(option)),
    h(
      "div.row",
      button("Draw these", () => submit(picked), { class: "primary", disabled: picked.length < count }),
      button("Draw at random", () => submit(shuffled().slice(0, count))),
    ),
  ];
}
