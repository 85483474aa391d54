// Starts the page, switches between its screens, and follows the server.

import { get } from "./api.js";
import { $, clearOffline, fill, h } from "./dom.js";
import { listenToKeys } from "./keys.js";
import { runBots } from "./play/bots.js";
import { renderMenu } from "./play/menu.js";
import { renderPlay } from "./play/screen.js";
import { renderProblems } from "./preview/problems.js";
import { renderPreview } from "./preview/screen.js";
import { loadGame, loadSheet, loadSource, report, store, subscribe, update } from "./store.js";

const SCREENS = { play: "Play", map: "Map", tiles: "Tiles", market: "Market", sheet: "Reference" };
const PULSE_MS = 150;
const SHEET_DELAY_MS = 1000;

let pressing = false;
let overdue = false;
let lastSave = 0;

function render() {
  overdue = pressing;
  if (pressing || !store.source || !store.table) return;
  const screen = Object.hasOwn(SCREENS, location.hash.slice(1)) ? location.hash.slice(1) : "play";
  const name = ((screen === "play" && store.game) || store.source).title?.name ?? "Railwright";
  document.title = `${name} · Railwright`;
  fill($("name"), name);
  const link = ([id, label]) =>
    h("a", { href: `#${id}`, key: id, "aria-current": id === screen ? "page" : null }, label);
  const [play, ...previews] = Object.entries(SCREENS).map(link);
  fill($("screens"), play, h("span", "Preview"), previews);
  $("play").hidden = screen !== "play";
  $("preview").hidden = screen === "play";
  renderMenu();
  renderProblems();
  if (screen === "play") renderPlay();
  else renderPreview(screen);
}

async function pulse() {
  try {
    const known = store.table?.revision;
    const { version, revision } = await get("pulse");
    if (!$("offline").hidden) {
      clearOffline();
      update({ reconnections: store.reconnections + 1 });
    }
    if (version !== store.source?.version) {
      await loadSource();
      lastSave = performance.now();
    }
    if (revision !== known && known === store.table?.revision && !store.busy) await loadGame();
    followSheet();
  } catch (error) {
    if (error.status === 0) $("offline").hidden = false;
    else report(error);
  } finally {
    setTimeout(pulse, document.hidden || !$("offline").hidden ? 1000 : PULSE_MS);
  }
}

let printing = false;

/** On other screens the sheet is printed only for its problems, so that waits until the saves have paused. */
async function followSheet() {
  if (printing || store.sheet?.version === store.source.version) return;
  const hasPaused = performance.now() - lastSave > SHEET_DELAY_MS;
  if (location.hash !== "#sheet" && !(store.source.has_own_folder && hasPaused)) return;
  printing = true;
  await loadSheet().catch(report);
  printing = false;
}

// The answer to a click can come before the second click of a double one, which would then land on a new control.
function ignoreDoubleClicks() {
  let last = { time: -Infinity };
  const check = (event) => {
    if (!event.isTrusted || event.detail === 0) return;
    const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < 24;
    // The system counts a mouse's clicks; two taps have to be timed.
    const second = event.detail === 2 || (event.pointerType === "touch" && event.timeStamp - last.time < 300);
    if (near && second && store.changes > last.changes) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { time: event.timeStamp, x: event.clientX, y: event.clientY, changes: store.changes };
  };
  addEventListener("click", check, true);
}

// A control that is redrawn while it is held down, say after a bot's move, would never get its click.
function holdStillWhilePressed() {
  const release = () => {
    pressing = false;
    setTimeout(() => overdue && render(), 50);
  };
  addEventListener(
    "pointerdown",
    (event) => (pressing = !event.button && Boolean(event.target.closest("button, a, summary"))),
  );
  for (const name of ["pointerup", "pointercancel", "blur"]) addEventListener(name, release);
}

subscribe(render);
holdStillWhilePressed();
addEventListener("hashchange", () => update());
ignoreDoubleClicks();
listenToKeys();
runBots();
pulse();
