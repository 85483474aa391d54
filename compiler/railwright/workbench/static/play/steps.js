// For each kind of decision: what it is called, which board it needs, and its controls beside the board.

import { button, h } from "../dom.js";
import { offers, play, store, update } from "../store.js";
import { bidding } from "./cards.js";
import { choiceStep } from "./choosing.js";
import { dealings } from "./companies.js";
import { moveButton, moveForm } from "./controls.js";
import { generalControls } from "./general.js";
import { ownActions } from "./powers.js";
import { runningControls } from "./running.js";
import { stationControls } from "./stations.js";
import { cost, holder, money, named, own, piece, plural, sentence, token } from "./words.js";

/** Points to the board that has the controls, or offers to show it. */
function onBoard(board, words) {
  if (store.board === board) return h("p.hint", words);
  return h(
    "div.row",
    button(`Show the ${board}`, () => update({ board })),
  );
}

const onCharters = () => !waitsOnlyForPowers() && onBoard("stock", "Use the buttons on the companies' charters.");

/** Whether the step has no move of its own left, and waits only because a power could be used. */
export function waitsOnlyForPowers() {
  const verbs = new Set(store.game.offers.filter((offer) => !offer.refused).map((offer) => offer.move.do));
  return !isWindow(store.game.pending) && verbs.size === 2 && verbs.has("pass") && verbs.has("use");
}

/** A window is a step with no moves of its own, in which powers may be used. */
const isWindow = ({ step, verbs }) => !own(STEPS, step) && verbs.every((verb) => verb === "pass");

const DEALING = { board: "stock", verbs: ["par", "buy_share", "sell_shares"], controls: onCharters };
const STATIONS = { board: "map", verbs: ["place_token"], controls: stationControls };
const TRACK_AND_STATIONS = { task: "Lay track or place a station", pass: "Done building", ...STATIONS };

// `verbs` are those that the step's `controls` cover. Any other verb gets general controls.
const STEPS = {
  trading: { task: "Buy or sell shares", ...DEALING },
  par: { task: "Found a company", ...DEALING },
  buy_share: { task: "Buy a share", ...DEALING },
  sell_shares: { task: "Sell shares", ...DEALING },
  issue: { task: "Issue shares", pass: "Issue none", verbs: ["issue"], controls: issuing },
  home_token: { task: "Place the home station", ...STATIONS },
  lay_tile: { task: "Lay track", board: "map", pass: "Skip track" },
  place_token: { task: "Place a station", pass: "No station", ...STATIONS },
  run: { task: "Run trains", board: "map", verbs: ["run"], controls: () => store.game.run && runningControls() },
  dividend: { task: "Pay out or withhold", verbs: ["payout", "withhold"], controls: dividend },
  buy_train: {
    task: "Buy trains",
    pass: "Done with trains",
    verbs: ["buy_train", "issue", "sell_shares", "bankrupt"],
    controls: buyingTrains,
  },
  discard_train: { task: "Discard a train", verbs: ["discard_train"], controls: discarding },
  sealed_auction: { task: "Make a sealed bid", board: "cards", verbs: ["bid"], controls: sealedBid },
  waterfall_auction: { task: "Buy, bid or pass", board: "cards", verbs: ["bid"], controls: waterfall },
  draw: { task: "Draw by hand", verbs: ["draw"], controls: drawing },
};

export function stepOf(pending) {
  if (isWindow(pending)) return { task: windowTask(), pass: "Go on" };
  if (pending.step === "choose") return { pass: "Pass", ...choiceStep(pending) };
  const isShared = pending.verbs.includes("lay_tile") && pending.verbs.includes("place_token");
  const step = isShared ? TRACK_AND_STATIONS : (own(STEPS, pending.step) ?? { task: sentence(pending.step) });
  if (pending.step === "trading") return { ...step, pass: pending.acted ? "End the turn" : "Pass" };
  if (waitsOnlyForPowers()) return { ...step, pass: "Go on" };
  return { pass: "Pass", ...step };
}

/** A window is named for the one or two things that the title's own rules offer in it. */
function windowTask() {
  const actions = ownActions();
  if (!actions.length || actions.length > 2 || actions.some((action) => action.card)) return "Use a power, or go on";
  return sentence(`${actions.map((action) => action.label.toLowerCase()).join(", ")}, or go on`);
}

export function stepControls(pending) {
  const { controls, verbs = [] } = stepOf(pending);
  return [controls?.(pending), generalControls(verbs)];
}

function sealedBid({ card }) {
  return [h("p", "For ", h("b", named(card, "Card"))), bidding(card)];
}

function discarding() {
  return choices("discard_train", (move) => `Discard a ${named(move.train, "Train")}`);
}

function waterfall({ lots }) {
  const open = [...new Set(offers("bid").map((offer) => offer.move.card))];
  const contested = open.length === 1 && Object.keys(own(lots, open[0]).bids).length > 1;
  const words = contested
    ? `Raise the bid for ${named(open[0], "Card")}, or pass.`
    : "Buy the first card, or bid on another.";
  return onBoard("cards", words);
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

function buyingTrains({ cheapest, company, player, verbs }) {
  const { companies, players, title } = store.game;
  const saleable = title.companies.filter(({ id }) => offers("sell_shares", { company: id }).length);
  const fromBank = (offer) => !own(companies, offer.move.source);
  const label = ({ move: { train, source, price = piece("trains", train).price, trade_in: old }, add, borrowed }) =>
    [
      `Buy a ${named(train, "Train")}`,
      source === "pool" ? " from the pool" : "",
      old ? `, trading in a ${piece("trains", old).name}` : "",
      cost({ money: price, add, borrowed }),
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
      !verbs.includes("pass") &&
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

function drawing({ name, options, count }) {
  const receiver = store.game.drawn_for;
  store.draft.drawn ??= [];
  const picked = store.draft.drawn;
  const toggle = (index) => {
    if (picked.includes(index)) picked.splice(picked.indexOf(index), 1);
    else picked.push(index);
    if (picked.length > count) picked.shift();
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
    h("p", h("b", sentence(name), receiver && ` for ${holder(receiver)}`), `: pick ${count}.`),
    h("div.row", options.map(option)),
    h(
      "div.row",
      button("Draw these", () => submit(picked), { class: "primary", disabled: picked.length < count }),
      button("Draw at random", () => submit(shuffled().slice(0, count))),
    ),
  ];
}
