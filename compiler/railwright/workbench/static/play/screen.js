// The table: puts the players, the board, the turn and the log on screen.

import { $, button, drawing, fill, h } from "../dom.js";
import { MapView } from "../map.js";
import { deciding, offers, store, update } from "../store.js";
import { cardsBoard } from "./cards.js";
import { choiceOnMap } from "./choosing.js";
import { stockBoard } from "./companies.js";
import { layingOnMap } from "./laying.js";
import { renderLog } from "./log.js";
import { openFile } from "./menu.js";
import { notices } from "./notices.js";
import { playerCards, status } from "./players.js";
import { powerOnMap } from "./powers.js";
import { runningOnMap } from "./running.js";
import { setupForm } from "./setup.js";
import { stationsOnMap } from "./stations.js";
import { stepOf } from "./steps.js";
import { tilesBoard, trainsBoard } from "./supply.js";
import { headline, turnPanel } from "./turn.js";
import { sentence } from "./words.js";

const BOARDS = { map: null, stock: stockBoard, cards: cardsBoard, trains: trainsBoard, tiles: tilesBoard };

const map = new MapView();
let followed, welcomed, spoken;

export function renderPlay() {
  const { game } = store;
  const focused = document.activeElement;
  fill($("notices"), notices());
  $("table").hidden = !game;
  $("welcome").hidden = Boolean(game);
  if (!game) return renderWelcome();
  welcomed = null;
  fill($("welcome"));
  followTheGame();
  const tab = (board, index) =>
    button(sentence(board), () => update({ board }), {
      "aria-pressed": board === store.board,
      "aria-keyshortcuts": index + 1,
    });
  fill($("tabs"), Object.keys(BOARDS).map(tab));
  fill($("status"), status());
  fill($("players"), playerCards());
  renderBoard();
  const scrolled = $("turn").querySelector(".controls")?.scrollTop;
  const isNewDecision = spoken !== headline();
  fill($("turn"), turnPanel());
  $("turn").querySelector(".controls").scrollTop = isNewDecision ? 0 : scrolled;
  renderLog();
  spoken = headline();
  if (isNewDecision) fill($("spoken"), spoken);
  // The control that made a move is often gone. The keyboard then goes on from the next decision.
  if (!focused.isConnected && document.activeElement === document.body) $("turn").focus({ preventScroll: true });
  focusOnSealedBid();
}

let focusedFor;

/** A sealed bid is the only thing to do in its step, so typing goes straight into it. */
function focusOnSealedBid() {
  const field = store.game.pending?.step === "sealed_auction" && $("turn").querySelector("input");
  const decision = field && store.table.revision;
  if (decision && decision !== focusedFor && !document.querySelector("dialog[open]")) field.focus();
  focusedFor = decision;
}

/** Brings up the board that the decision needs, but only when that changes, so that people can look around. */
function followTheGame() {
  const { pending, operator } = store.game;
  const wanted = powerOnMap() || !pending ? "map" : (stepOf(pending).board ?? (operator && "map"));
  const need = `${wanted} ${deciding() && pending.step}`;
  if (wanted && need !== followed && (deciding() || !followed?.startsWith(wanted))) store.board = wanted;
  followed = need;
}

function renderBoard() {
  const { game, board } = store;
  if ($("board").dataset.board !== board) $("board").scrollTop = 0;
  $("board").dataset.board = board;
  if (BOARDS[board]) return fill($("board"), BOARDS[board]());
  if (!map.element.isConnected) fill($("board"), map.element);
  if (!map.svg) map.show(game.title, game.map, {});
  const marks = powerOnMap() || choiceOnMap() || stepOnMap();
  map.show(game.title, marks.markup ?? game.map, marks);
}

function stepOnMap() {
  if (!offers("place_token").length) return store.game.run ? runningOnMap(map) : layingOnMap();
  const stations = stationsOnMap(map);
  if (!offers("lay_tile").length) return stations;
  // Where one step takes both, a ringed city takes a station, and the rest of a hex takes a tile.
  const laying = layingOnMap();
  const onpick = (hex, stop) => (stop ? stations.onpick(hex, stop) : laying.onpick(hex));
  return { ...laying, stops: stations.stops, onpick };
}

function renderWelcome() {
  const { title, map: picture } = store.source;
  if (welcomed === (title?.hash ?? "")) return;
  welcomed = title?.hash ?? "";
  if (!title) return fill($("welcome"));
  fill(
    $("welcome"),
    h(
      "div.intro",
      h("h2", title.name),
      title.designer && h("p.hint", `By ${title.designer}`),
      h("p", title.description),
      setupForm(() => {}),
      button("Open a saved game or an 18xx.games record…", openFile),
      h("p.hint", "Every move is saved in ", h("code", store.table.file)),
      title.notice && h("p.hint", title.notice),
    ),
    h("figure", { "aria-hidden": true }, drawing(picture)),
  );
}
