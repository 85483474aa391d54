// Buttons and forms made from the runtime's legal moves.

import { button, field, h, toast } from "../dom.js";
import { play, store, update } from "../store.js";
import { holder, named, own, sentence } from "./words.js";

/** A refused offer stays within reach, and gives its reason when pressed. */
export function moveButton(label, offer, attributes = {}) {
  const key = JSON.stringify({ ...offer.move, by: undefined });
  if (!offer.refused) return button(label, () => play(offer.move), { key, ...attributes });
  return button(label, () => toast(offer.refused), { key, ...attributes, "aria-disabled": true, title: offer.refused });
}

export const isRange = (value) => value?.constructor === Object && "min" in value;
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * One form for many moves. `args` are the fields in which they differ, each with its name and type. A choice narrows
 * those after it. An amount is not checked here, so that the rules themselves say what is wrong with it.
 */
export function moveForm(id, moves, args, label) {
  store.draft[id] ??= {};
  const form = { id, args, chosen: store.draft[id], move: {} };
  let fitting = moves;
  const controls = args.map((arg) => {
    const values = fitting.map((each) => each[arg.name]);
    if (values.some(isRange)) return amountField(form, arg, values);
    const control = choiceField(form, arg, values);
    fitting = fitting.filter((each) => same(each[arg.name], form.move[arg.name]));
    return control;
  });
  const onsubmit = (event) => {
    event.preventDefault();
    play({ ...fitting[0], ...form.move });
  };
  return h(
    "form.move",
    { novalidate: true, "aria-label": id, onsubmit },
    controls,
    h("button.primary", { key: `${id} go` }, label),
  );
}

function amountField({ id, chosen, move }, { name, caption = sentence(name) }, values) {
  const ranges = values.map((value) => (isRange(value) ? value : { min: value, max: value, step: 1 }));
  const min = Math.min(...ranges.map((each) => each.min));
  const max = Math.max(...ranges.map((each) => each.max));
  move[name] = chosen[name] ?? min;
  const oninput = ({ target }) => {
    chosen[name] = target.value === "" ? "" : Number(target.value);
    move[name] = chosen[name];
  };
  // The amount that the form suggests is replaced by what is typed, and not added to.
  const onfocus = ({ target }) => chosen[name] === undefined && target.select();
  const input = h("input", {
    type: "number",
    inputmode: "numeric",
    autocomplete: "off",
    min,
    max,
    step: ranges[0].step,
    value: move[name],
    key: `${id} ${name}`,
    oninput,
    onfocus,
  });
  const limits = min === max ? min : `${min} to ${max}`;
  return field(`${caption} (${limits})`, input);
}

function choiceField({ id, args, chosen, move }, { name, type, caption = sentence(name) }, values) {
  const options = [...new Map(values.map((value) => [JSON.stringify(value), value])).values()];
  const found = options.findIndex((value) => same(value, chosen[name]));
  const index = Math.max(found, 0);
  move[name] = options[index];
  const onchange = ({ target }) => {
    const position = args.findIndex((arg) => arg.name === name);
    for (const later of args.slice(position)) delete chosen[later.name];
    chosen[name] = options[target.selectedIndex];
    update();
  };
  const option = (value, number) => h("option", { selected: number === index }, optionLabel(value ?? null, type));
  return field(caption, h("select", { key: `${id} ${name}`, onchange }, options.map(option)));
}

/** Whoever buys or picks a card needs to know who has it. */
function optionLabel(value, type) {
  const owner = type === "Card" && own(store.game.cards, value);
  const isOwned = owner && !["deck", "removed"].includes(owner);
  return isOwned ? `${named(value, type)} (${holder(owner)})` : named(value, type);
}
