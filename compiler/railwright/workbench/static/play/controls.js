// Buttons and forms made from the runtime's legal moves.

import { button, field, h, toast } from "../dom.js";
import { play, store, update } from "../store.js";
import { named, sentence } from "./words.js";

/** A refused offer stays within reach, and gives its reason when pressed. */
export function moveButton(label, offer, attributes = {}) {
  const key = JSON.stringify({ ...offer.move, by: undefined });
  if (!offer.refused) return button(label, () => play(offer.move), { key, ...attributes });
  return button(label, () => toast(offer.refused), { key, ...attributes, "aria-disabled": true, title: offer.refused });
}

const isRange = (value) => value?.constructor === Object && "min" in value;
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * One form for many moves. `args` are the fields in which they differ, each with its name and type. A choice narrows
 * those after it. An amount is not checked here, so that the rules themselves say what is wrong with it.
 */
export function moveForm(id, moves, args, label) {
  const chosen = (store.draft[id] ??= {});
  const move = {};
  const controls = args.map(({ name, type, caption = sentence(name) }) => {
    const values = moves.map((each) => each[name]);
    const key = `${id} ${name}`;
    if (values.some(isRange)) {
      const ranges = values.map((value) => (isRange(value) ? value : { min: value, max: value, step: 1 }));
      const [min, max] = [Math.min(...ranges.map((each) => each.min)), Math.max(...ranges.map((each) => each.max))];
      const oninput = ({ target }) => (move[name] = chosen[name] = target.value === "" ? "" : Number(target.value));
      move[name] = chosen[name] ?? min;
      const limits = { min, max, step: ranges[0].step };
      const input = h("input", {
        type: "number",
        inputmode: "numeric",
        autocomplete: "off",
        ...limits,
        value: move[name],
        key,
        oninput,
      });
      return field(`${caption} (${min === max ? min : `${min} to ${max}`})`, input);
    }
    const options = [...new Map(values.map((value) => [JSON.stringify(value), value])).values()];
    const index = Math.max(
      0,
      options.findIndex((value) => same(value, chosen[name])),
    );
    move[name] = options[index];
    moves = moves.filter((each) => same(each[name], move[name]));
    const onchange = ({ target }) => {
      for (const later of args.slice(args.findIndex((arg) => arg.name === name))) delete chosen[later.name];
      chosen[name] = options[target.selectedIndex];
      update();
    };
    return field(
      caption,
      h(
        "select",
        { key, onchange },
        options.map((each, n) => h("option", { selected: n === index }, named(each, type))),
      ),
    );
  });
  const onsubmit = (event) => {
    event.preventDefault();
    play({ ...moves[0], ...move });
  };
  return h(
    "form.move",
    { novalidate: true, "aria-label": id, onsubmit },
    controls,
    h("button.primary", { key: `${id} go` }, label),
  );
}
