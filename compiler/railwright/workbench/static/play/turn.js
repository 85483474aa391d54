// The panel beside the board: who decides what, and the controls for it.

import { button, drawing, h } from "../dom.js";
import { botOnTurn, change, loadGame, offers, report, show, store, update } from "../store.js";
import { assets, heading } from "./companies.js";
import { moveButton } from "./controls.js";
import { layingControls } from "./laying.js";
import { powerControls } from "./powers.js";
import { newGame } from "./setup.js";
import { spent, stepOf } from "./steps.js";
import { holder, money, own, piece } from "./words.js";

export function headline() {
  const { pending, result } = store.game;
  if (result) return `${result.winners.join(" and ")} ${result.winners.length > 1 ? "share the win" : "wins"}`;
  return `${pending.player ?? "Chance"}: ${stepOf(pending).task}`;
}

export function turnPanel() {
  const { game } = store;
  const company = game.pending && (own(game.companies, game.pending.by) ? game.pending.by : game.pending.company);
  const note = game.pending && (piece("actions", game.pending.action)?.name ?? stepOf(game.pending).note);
  const [pass] = offers("pass");
  const undo = button("Undo", () => change("undo"), { disabled: !game.can_undo, "aria-keyshortcuts": "U" });
  return [
    company && h("div.charter", { "aria-label": `${holder(company)} acts` }, heading(company), assets(company)),
    h("h2", headline(), note && h("small", " ", note)),
    h(
      "div.controls",
      game.fault && h("p.refusal", game.fault),
      controls(),
      game.endings.map((text) => !game.result && h("p.hint", h("b", "The end is near. "), text)),
      smallMap(),
    ),
    h(
      "footer",
      game.at < game.last
        ? looking()
        : [pass && moveButton(stepOf(game.pending).pass, pass, { class: "pass", "aria-keyshortcuts": "P" }), undo],
    ),
  ];
}

function controls() {
  const { game } = store;
  const trust =
    game.trusting && h("p.hint", "This game has a run that the rules refuse, so revenue is taken as recorded.");
  if (game.result) return [scores(), trust, layingControls()];
  if (game.at < game.last)
    return [
      h("p.hint", "This is an earlier position."),
      game.next && h("p", h("b", "Next: "), game.next),
      trust,
      layingControls(),
    ];
  if (game.curtain) {
    const { player } = game.pending;
    const lift = () => loadGame({ seat: player }).catch(report);
    return [
      h("p.hint", `This is for ${player}'s eyes only. Hand over the screen.`),
      h("div.row", button(`I am ${player}`, lift, { class: "primary", key: "curtain" })),
    ];
  }
  if (botOnTurn()) {
    const pause = button(
      store.paused ? "Let the bots play" : "Pause the bots",
      () => update({ paused: !store.paused }),
      { key: "pause" },
    );
    return [
      h("p.hint", store.paused ? "The bots are paused." : "A bot is playing."),
      h("div.row", pause),
      layingControls(),
      powerControls(),
    ];
  }
  const ontoggle = ({ target }) => (store.ruleShown = target.open);
  const rule =
    game.rule &&
    h(
      "details",
      { open: store.ruleShown, ontoggle },
      h("summary", { key: "rule" }, "The rule"),
      h("p.hint", game.rule),
    );
  return [
    spent() && h("p.hint", "Nothing is left to do in this step, unless you use a power."),
    stepOf(game.pending).controls?.(game.pending),
    layingControls(),
    powerControls(),
    rule,
  ];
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

const looking = () => [
  button("Back to the latest", () => show(store.game.last), { class: "primary" }),
  button("Play on from here", () => change("branch", { at: store.game.at }), { title: "Drops the later moves." }),
];
