// Tiles in a row, as the preview and the game both show them.

import { drawing, h } from "./dom.js";

export function tileButton(tile, caption, onclick, attributes = {}) {
  const label = `Tile ${tile.id}${caption ? `, ${caption}` : ""}`;
  const own = { type: "button", key: `tile ${tile.id}`, "aria-label": label, onclick, ...attributes };
  return h("button.tile", own, drawing(tile.svg), h("span", h("b", tile.id), " ", caption));
}

export const copies = (count) => `× ${count ?? "∞"}`;

export const byColor = (tiles, item) =>
  [...new Set(tiles.map((tile) => tile.color))].map((color) => [
    h("h2.capital", color),
    h("div.tiles", tiles.filter((tile) => tile.color === color).map(item)),
  ]);
