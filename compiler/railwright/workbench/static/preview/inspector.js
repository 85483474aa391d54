// What a hex or a tile may become, and where it is defined.

import { get } from "../api.js";
import { $, button, drawing, fill, h } from "../dom.js";
import { copies, tileButton } from "../tiles.js";
import { excerpt } from "./problems.js";

let wanted;

export async function renderInspector(version, picked, pick) {
  const request = JSON.stringify([version, picked]);
  if (request === wanted) return;
  wanted = request;
  const found = picked && (await get(`title/${picked.kind}`, { id: picked.id }).catch(() => null));
  if (request !== wanted) return;
  if (!found)
    return fill($("inspector"), h("p.hint", "Pick a hex or a tile to see its upgrades and where it is defined."));
  const tiles = (list) =>
    h(
      "div.tiles",
      list.map((each) => tileButton(each, copies(each.count), () => pick("tile", each.id))),
    );
  const { over_tiles: under = [], over_hexes: hexes = [] } = found;
  fill(
    $("inspector"),
    h(
      "header",
      drawing(found.svg),
      h("h2", found.name, found.color && h("small", `${found.color} ${copies(found.count)}`)),
    ),
    h(
      "div.upgrades",
      h("h3", "Upgrades to"),
      found.upgrades.length ? tiles(found.upgrades) : h("p.hint", "Nothing can be laid over it."),
      under.length + hexes.length > 0 && h("h3", "Is laid over"),
      under.length > 0 && tiles(under),
      h(
        "div.row",
        hexes.map((id) => button(id, () => pick("hex", id), { class: "small" })),
      ),
    ),
    h("div", h("h3", "Defined in"), found.definitions.map(excerpt)),
  );
}
