// Starts the page, switches between its screens, and follows the server.

import { get } from "./api.js";
import { $, fill, h } from "./dom.js";
import { listenToKeys } from "./keys.js";
import { runBots } from "./play/bots.js";
import { renderMenu } from "./play/menu.js";
import { renderPlay } from "./play/screen.js";
import { renderProblems } from "./preview/problems.js";
import { renderPreview } from "./preview/screen.js";
import { loadGame, loadSource, store, subscribe, update } from "./store.js";

const SCREENS = { play: "Play", map: "Map", tiles: "Tiles", market: "Market", sheet: "Reference" };
const PULSE_MS = 150;

function render() {
  if (!store.source || !store.table) return;
  const screen = Object.hasOwn(SCREENS, location.hash.slice(1)) ? location.hash.slice(1) : "play";
  const name = ((screen === "play" && store.game) || store.source).title?.name ?? "Railwright";
  document.title = `${name} · Railwright`;
  fill($("name"), name);
  const link = ([id, label]) => h("a", { href: `#${id}`, key: id, "aria-current": id === screen ? "page" : null }, label);
  fill($("screens"), Object.entries(SCREENS).map(link));
  $("play").hidden = screen !== "play";
  $("preview").hidden = screen === "play";
  renderMenu();
  renderProblems();
  if (screen === "play") renderPlay();
  else renderPreview(screen);
}

async function pulse() {
  try {
    const changes = store.changes;
    const { version, revision } = await get("pulse");
    if (version !== store.source?.version) await loadSource();
    if (revision !== store.table?.revision && !store.busy && changes === store.changes) await loadGame();
    $("offline").hidden = true;
  } catch (error) {
    if (error.status === undefined) throw error;
    $("offline").hidden = false;
  } finally {
    setTimeout(pulse, document.hidden || !$("offline").hidden ? 1000 : PULSE_MS);
  }
}

// The answer to a click can come before the second click of a double one, which would then land on a new control.
function ignoreDoubleClicks() {
  let last = { time: -Infinity };
  const check = (event) => {
    if (!event.isTrusted || event.detail === 0) return;
    const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < 24;
    const soon = event.timeStamp - last.time < (event.detail > 1 ? 500 : event.pointerType === "touch" ? 300 : 0);
    if (near && soon && store.changes > last.changes) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { time: event.timeStamp, x: event.clientX, y: event.clientY, changes: store.changes };
  };
  addEventListener("click", check, true);
}

subscribe(render);
addEventListener("hashchange", () => update());
ignoreDoubleClicks();
listenToKeys();
runBots();
pulse();
