// The panel beside the board: who decides what, and the controls for it.

import { button, drawing, h } from "../dom.js";
import { botOnTurn, change, loadGame, offers, report, show, store, update } from "../store.js";
import { assets, heading } from "./companies.js";
import { moveButton } from "./controls.js";
import { playOnFromHere } from "./earlier.js";
import { layingControls } from "./laying.js";
import { ownActions, powerControls } from "./powers.js";
import { newGame } from "./setup.js";
import { stepControls, stepOf, waitsOnlyForPowers } from "./steps.js";
import { holder, money, own, piece } from "./words.js";

export function headline() {
  const { pending, result } = store.game;
  if (result) return `${result.winners.join(" and ")} ${result.winners.length > 1 ? "share the win" : "wins"}`;
  return `${pending.player ?? "Chance"}: ${stepOf(pending).task}`;
}

export function turnPanel() {
  const { game } = store;
  const company = game.pending && (own(game.companies, game.pending.by) ? game.pending.by : game.pending.company);
  // A company that has merged away still has the turn while its heir is formed.
  const isOpen = company && !game.companies[company].closed;
  const note = game.pending && piece("actions", game.pending.action)?.name;
  const [pass] = offers("pass");
  const canUndo = game.can_undo && game.at === game.last;
  const undo = button("Undo", () => change("undo"), { disabled: !canUndo, "aria-keyshortcuts": "U" });
  return [
    isOpen && h("div.charter", { "aria-label": `${holder(company)} acts` }, heading(company), assets(company)),
    h("h2", headline(), note && h("small", " ", note)),
    h(
      "div.controls",
      game.fault && h("p.refusal", game.fault),
      controls(),
      game.endings.map((text) => !game.result && h("p.hint", h("b", "The end is near. "), text)),
      smallMap(),
    ),
    h("footer", pass && moveButton(stepOf(game.pending).pass, pass, { class: "pass", "aria-keyshortcuts": "P" }), undo),
  ];
}

function controls() {
  const { game } = store;
  if (game.replayed && !game.result) return replayedPosition();
  if (game.result) return [scores(), trustNote(), layingControls()];
  if (game.at < game.last) return earlierPosition();
  if (game.curtain) return handOver(game.pending.player);
  if (botOnTurn()) return botsTurn();
  return [
    waitsOnlyForPowers() && h("p.hint", onlyPowersNote()),
    stepControls(game.pending),
    layingControls(),
    powerControls(),
    game.rule && ruleText(game.rule),
  ];
}

const onlyPowersNote = () =>
  ownActions().every((action) => action.card)
    ? "Nothing is left to do in this step, unless you use a power."
    : "Only the actions below are open now.";

const trustNote = () =>
  store.game.trusting &&
  h("p.hint", "Some runs of this game are paid as recorded, since the rules refuse them. The log says which.");

function earlierPosition() {
  const { next } = store.game;
  return [
    h("p.hint", "This is an earlier position."),
    h(
      "div.row",
      button("Back to the latest", backToTheLatest, { class: "primary" }),
      button("Play on from here…", playOnFromHere),
    ),
    next && h("p", h("b", "Next: "), next),
    trustNote(),
    layingControls(),
  ];
}

function backToTheLatest() {
  store.changes += 1; // so that the second click of a double click does not land on a move
  show(store.game.last);
}

function replayedPosition() {
  const { at, last } = store.game;
  const words =
    at < last ? "This is an earlier position of the replay." : "Under the new rules, play goes on from here.";
  return h("p.hint", words);
}

function handOver(player) {
  const takeOver = () => loadGame({ seat: player }).catch(report);
  return [
    h("p.hint", `This is for ${player}'s eyes only. Hand over the screen.`),
    h("div.row", button(`I am ${player}`, takeOver, { class: "primary", key: "hand over" })),
  ];
}

function botsTurn() {
  const { paused } = store;
  const toggle = () => update({ paused: !paused });
  return [
    h("p.hint", paused ? "The bots are paused." : "A bot is playing."),
    h("div.row", button(paused ? "Let the bots play" : "Pause the bots", toggle, { key: "pause" })),
    layingControls(),
    powerControls(),
  ];
}

function ruleText(text) {
  // Only its rule says what a choice leads to.
  const isChoice = store.game.pending.step === "choose";
  const ontoggle = ({ target }) => isChoice || (store.ruleShown = target.open);
  return h(
    "details",
    { open: store.ruleShown || isChoice, ontoggle },
    h("summary", { key: "rule" }, "The rule"),
    h("p.hint", text),
  );
}

let small = {};

/** Shares and private companies are judged by the map, so it stays in sight where there is room. */
function smallMap() {
  const { game, board } = store;
  if (board === "map" || game.operator || game.result) return null;
  if (small.markup !== game.map) small = { markup: game.map, svg: drawing(game.map) };
  return h(
    "div.small-map",
    { "aria-hidden": true, title: "Show the map", onclick: () => update({ board: "map" }) },
    small.svg,
  );
}

function scores() {
  const { text, scores: worth, winners } = store.game.result;
  const ranked = Object.entries(worth).sort((a, b) => b[1] - a[1]);
  const row = ([name, score]) =>
    h(
      "tr",
      { class: winners.includes(name) && "winner", "--share": Math.max(0, score / (ranked[0][1] || 1)) },
      h("th", name),
      h("td", money(score)),
    );
  return [
    h("p.hint", text),
    h("table.scores", { "aria-label": "Final scores" }, ranked.map(row)),
    h("div.row", button("New game", newGame, { class: "primary" })),
  ];
}
