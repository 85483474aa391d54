// Actions, of cards or of anything else. Their names and arguments come from the rules, so a new card needs no code.

import { $, button, h } from "../dom.js";
import { offers, store, update, updateDraft } from "../store.js";
import { moveButton, moveForm } from "./controls.js";
import { piece } from "./words.js";

const formId = (action) => `Use ${action.name}`;
const legal = (action) => offers("use", { action: action.id }).filter((offer) => !offer.refused);

/** The panel may be too short for the form, so it is scrolled into sight. */
function openForm(action, draft = {}) {
  updateDraft({ power: action.id, ...draft });
  $("turn").querySelector(".arguments form")?.scrollIntoView({ block: "nearest" });
}

function power(action, index, listed) {
  const [first] = offers("use", { action: action.id });
  const card = piece("cards", action.card);
  const text = action.text ?? card?.text;
  const owner = first.player && first.player !== store.game.pending.player && `${first.player}: `;
  const label = [owner, h("b", card?.name ?? action.name), card && ` · ${action.label}`];
  // A card's text is given once, under the first of its powers.
  const repeated = !action.text && index > 0 && listed[index - 1].card === action.card && !listed[index - 1].text;
  const words = first.refused || (!repeated && text);
  const about = words && h("small", words);
  const attributes = { class: "power", title: text, "aria-label": `${owner || ""}${action.name}` };
  if (first.refused || !action.args.length) return moveButton([label, about], first, attributes);
  const open = store.draft.power === action.id;
  const toggle = () => (open ? updateDraft({ power: null }) : openForm(action));
  return [
    button([label, "…", !open && about], toggle, { ...attributes, key: formId(action), "aria-expanded": open }),
    open &&
      h(
        "div.arguments",
        moveForm(
          formId(action),
          legal(action).map((offer) => offer.move),
          action.args,
          card ? "Use" : "Confirm",
        ),
        text && h("p.hint", text),
      ),
  ];
}

/** The actions that whoever must decide may use now. */
export const ownActions = () =>
  store.game.title.actions.filter((action) => legal(action).length && legal(action)[0].player === store.game.pending.player);

/** For a charter in a stock turn: a button for each action that starts by naming this company. It opens the form. */
export function actionsOn(company) {
  if (store.game.pending?.step !== "trading") return [];
  const names = ({ id, args: [first] }) =>
    first?.type === "Company" && offers("use", { action: id, [first.name]: company }).length > 0;
  const open = (action) => openForm(action, { [formId(action)]: { [action.args[0].name]: company } });
  return ownActions()
    .filter(names)
    .map((action) => button(`${action.label}…`, () => open(action), { key: `${action.id} ${company}` }));
}

export function powerControls() {
  const { title, pending } = store.game;
  const offered = title.actions.filter((action) => offers("use", { action: action.id }).length);
  const own = ownActions();
  const others = offered.filter((action) => legal(action).length && !own.includes(action));
  const barred = offered.filter((action) => !legal(action).length && holds(pending.player, action.card));
  const ontoggle = ({ target }) => (store.draft.barred = target.open);
  return [
    own.length > 0 && h("div.powers", h("h3", own.every((action) => action.card) ? "Powers" : "Actions"), own.map(power)),
    others.length > 0 && h("div.powers", h("h3", "Out of turn"), others.map(power)),
    barred.length > 0 &&
      h(
        "details.powers",
        { open: Boolean(store.draft.barred), ontoggle },
        h("summary", { key: "barred" }, "Powers not usable now"),
        barred.map(power),
      ),
  ];
}

function holds(player, card) {
  const { cards, companies } = store.game;
  return cards[card] === player || companies[cards[card]]?.president === player;
}

/** While the form of an action that takes a hex is open, the map fills it in. */
export function powerOnMap() {
  const action = piece("actions", store.draft.power);
  const arg = action?.args.find((each) => each.type === "Hex");
  if (!arg) return null;
  store.draft[formId(action)] ??= {};
  const chosen = store.draft[formId(action)];
  const open = legal(action).map((offer) => offer.move[arg.name]);
  const onpick = (hex) => {
    if (!open.includes(hex)) return;
    chosen[arg.name] = hex;
    update();
  };
  return { open, chosen: chosen[arg.name] ?? open[0], onpick };
}
