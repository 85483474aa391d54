// Single-key shortcuts. Each presses the control that announces it with aria-keyshortcuts.

import { dialog, h } from "./dom.js";

const KEYS = [
  ["Tab, Enter", "Reach and press any control"],
  ["T", "Go to the controls of the turn"],
  ["B", "Go to the controls on the board: shares and bids"],
  ["M", "Go to the map. The arrow keys move from hex to hex, and Enter picks one"],
  ["R", "Turn the tile"],
  ["C", "Confirm the tile or the run"],
  ["Esc", "Put the tile back"],
  ["P", "Pass"],
  ["U", "Undo"],
  ["1 to 5", "Show the map, the stock, the cards, the trains or the tiles"],
  [", and .", "Step back and forward through the game"],
  ["+, − and 0", "Zoom the map in and out, and fit it"],
];

export const showKeys = () =>
  dialog("Keyboard", () =>
    h(
      "dl.keys",
      KEYS.map(([key, meaning]) => [h("dt", h("kbd", key)), h("dd", meaning)]),
    ),
  );

const visible = (selector) => [...document.querySelectorAll(selector)].find((each) => each.getClientRects().length);

export function listenToKeys() {
  addEventListener("keydown", (event) => {
    // A key held down must not make move after move.
    if (event.repeat && ["enter", " ", "p", "c", "u"].includes(event.key.toLowerCase()) && !typing(event)) {
      return event.preventDefault();
    }
    if (event.ctrlKey || event.metaKey || event.altKey || typing(event) || document.querySelector("dialog[open]"))
      return;
    const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
    if (key === "?") showKeys();
    else if (key === "T") visible("#turn")?.focus();
    else if (key === "B") visible("#board :is(button, input):enabled")?.focus();
    else if (key === "M") {
      visible('[aria-keyshortcuts="1"]')?.click();
      visible('.targets [tabindex="0"]')?.focus();
    } else visible(`[aria-keyshortcuts="${CSS.escape(key)}"]`)?.click();
  });
}

const typing = ({ target, key }) =>
  key !== "Enter" && target.matches?.("select, textarea, input:not([type=range], [type=checkbox], [type=radio])");
