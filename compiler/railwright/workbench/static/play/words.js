// The names, money and small marks of the game on show.

import { h } from "../dom.js";
import { store } from "../store.js";

const PLACES = { bank: "Bank", pool: "Pool", ipo: "IPO", depot: "Depot", deck: "Deck", removed: "Out of the game" };

export const piece = (kind, id) => store.game.title[kind].find((each) => each.id === id);
export const own = (map, key) => (map && Object.hasOwn(map, key) ? map[key] : undefined);
export const money = (amount) => store.game.title.currency.replace("{amount}", amount);
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const holder = (id) => piece("companies", id)?.name ?? own(PLACES, id) ?? id;
export const hexOf = (stop) => (piece("hexes", stop) ? stop : stop.slice(0, stop.lastIndexOf("-")));
export const sentence = (id) => id.charAt(0).toUpperCase() + id.slice(1).replaceAll("_", " ");

/** What an offer costs, and how much of it the president must find or is borrowed. */
export function cost({ money: amount, add, borrowed }) {
  const price = amount ? ` · ${money(amount)}` : "";
  const help = add ? ` (${store.game.pending.player} pays ${money(add)})` : "";
  const credit = borrowed ? ` (${money(borrowed)} on credit)` : "";
  return price + help + credit;
}

export function place(id) {
  const hex = piece("hexes", hexOf(id));
  return hex?.name ? `${hex.name} (${hex.id})` : (hex?.id ?? id);
}

/** A value of one of the rule language's types. Without a type, it is looked for among the cards and the holders. */
export function named(value, type) {
  if (Array.isArray(value)) return value.map((each) => named(each, type?.slice(5, -1))).join(", ");
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value !== "string") return value === null ? "None" : JSON.stringify(value);
  if (type === "Hex" || (!type && piece("hexes", value))) return place(value);
  if (type === "Stop") return `${place(value)}, stop ${Number(value.split("-").at(-1)) + 1}`;
  if (type === "Border") return [value, piece("borders", value)?.name].filter(Boolean).join(" ");
  if (type === "Train") return `${piece("trains", value)?.name ?? value}-train`;
  if (["Tile", "Phase", "text"].includes(type)) return value;
  return ((!type || type === "Card") && piece("cards", value)?.name) || holder(value);
}

export const colors = (id) => ({ "--color": piece("companies", id).color, "--on": piece("companies", id).ink });

export function token(id, attributes = {}) {
  const { short, name } = piece("companies", id);
  return h("span.token", { ...colors(id), "--letters": short.length, title: name, ...attributes }, short);
}

export const train = (id) => h("span.train", { title: named(id, "Train") }, piece("trains", id).name);
export const notes = (kind, id) => own(store.game.notes[kind], id)?.map((note) => h("span.note", note));
export const fact = (label, ...value) => h("div.fact", h("span", label), h("b", ...value));
