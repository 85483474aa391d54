// The boards of what the bank still has: trains with the phases that they bring, and tiles.

import { get } from "../api.js";
import { h } from "../dom.js";
import { report, store, update } from "../store.js";
import { byColor, tileButton } from "../tiles.js";
import { money, own, piece, token, train } from "./words.js";

const table = (heads, rows) =>
  h(
    "table.sheet",
    h(
      "thead",
      h(
        "tr",
        heads.map((head) => h("th", head)),
      ),
    ),
    h("tbody", rows),
  );
const row = (now, cells) =>
  h(
    "tr",
    { class: now && "now" },
    cells.map((cell) => h("td", cell)),
  );
const names = (ids) => ids.map((id) => piece("trains", id).name).join(", ");

export function trainsBoard() {
  const { title, depot, companies, phase } = store.game;
  const owners = (id) =>
    title.companies.flatMap((each) =>
      companies[each.id].trains.filter((held) => held === id).map(() => token(each.id)),
    );
  const trainRow = (each) => {
    const pooled = depot.pool.filter((id) => id === each.id).length;
    const trades = [...new Set(each.trade_in.map((old) => old.price))].map((price) => {
      const taken = each.trade_in.filter((old) => old.price === price).map((old) => old.train);
      return `${money(price)} with a trade-in: ${names(taken)}. `;
    });
    const left = [
      each.count === null ? "∞" : `${depot.left[each.id]} of ${each.count}`,
      pooled > 0 && `, ${pooled} in the pool`,
    ];
    return row(each.id === depot.next, [
      train(each.id),
      money(each.price),
      left,
      names(each.rusts_on),
      owners(each.id),
      [trades, each.text],
    ]);
  };
  const swatches = (each) =>
    each.colors.map((color, n) =>
      h("span.swatch", { "--color": color, role: "img", "aria-label": each.tiles[n], title: each.tiles[n] }),
    );
  const sets = title.phases.some((each) => each.operating_rounds > 1);
  const phaseRow = (each) =>
    row(each.id === phase, [
      h("b", each.id),
      names(each.on),
      swatches(each),
      each.train_limit,
      ...(sets ? [each.operating_rounds] : []),
      each.text,
    ]);
  const heads = ["Phase", "First train", "Tiles", "Train limit", ...(sets ? ["Operating rounds"] : []), "Notes"];
  return [
    h("h2", "Trains"),
    table(["Train", "Price", "Left", "Rusted by", "Owners", "Notes"], title.trains.map(trainRow)),
    h("h2", "Phases"),
    table(heads, title.phases.map(phaseRow)),
  ];
}

let manifest = { version: null, tiles: [] };

async function loadTiles(into) {
  into.tiles = store.game.replayed ? store.source.tiles : (await get("game/tiles")).tiles;
  update();
}

export function tilesBoard() {
  const { title, laid } = store.game;
  const version = `${title.hash} ${store.reconnections}`;
  if (manifest.version !== version) {
    manifest = { version, tiles: [] };
    loadTiles(manifest).catch(report);
  }
  return byColor(manifest.tiles, (tile) => {
    const left = tile.count === null ? "∞" : tile.count - (own(laid, tile.id) ?? 0);
    return tileButton(tile, `· ${left} left`, null, { disabled: true, class: left === 0 && "spent" });
  });
}
