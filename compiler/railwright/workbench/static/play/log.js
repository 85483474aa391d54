// The log, and the controls that step through the game.

import { $, button, h } from "../dom.js";
import { requestedPosition, show, store } from "../store.js";
import { colors } from "./words.js";

let shown = [];
let slider, counter, steppers;

/** Lines that are already there stay, so that a long log is quick and keeps its scroll position. */
export function renderLog() {
  const list = $("log");
  const lines = store.game.log;
  const keys = lines.map((line) => `${line.at} ${line.kind} ${line.text}`);
  let kept = 0;
  while (kept < keys.length && keys[kept] === shown[kept]) kept += 1;
  const changed = kept < keys.length || kept < shown.length;
  while (list.children.length > kept) list.lastChild.remove();
  for (const { kind, text, company } of lines.slice(kept)) {
    list.append(h(`li.${kind}`, company ? colors(company) : {}, text));
  }
  shown = keys;
  if (changed) list.scrollTop = list.scrollHeight;
  renderStepper();
}

function renderStepper() {
  const { at, last } = store.game;
  if (!slider) {
    const step = (sign, label, by, key) =>
      button(sign, () => show(requestedPosition() + by), {
        class: "small",
        "aria-label": label,
        title: label,
        "aria-keyshortcuts": key,
      });
    slider = h("input", { type: "range", min: 0, "aria-label": "Position", oninput: () => show(Number(slider.value)) });
    counter = h("span");
    steppers = [step("‹", "Step back", -1, ","), step("›", "Step forward", 1, ".")];
    $("stepper").append(steppers[0], slider, steppers[1], counter);
    new ResizeObserver(() => ($("log").scrollTop = $("log").scrollHeight)).observe($("log"));
  }
  slider.max = last;
  slider.value = requestedPosition();
  counter.textContent = at === last ? `Move ${at}` : `Move ${at} of ${last}`;
  steppers[0].setAttribute("aria-disabled", at === 0);
  steppers[1].setAttribute("aria-disabled", at === last);
}
