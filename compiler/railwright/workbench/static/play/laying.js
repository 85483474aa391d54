// Laying a tile: pick a hex, pick a tile, turn it, confirm. In other steps a hex shows what it may become.

import { get } from "../api.js";
import { button, h, toast } from "../dom.js";
import { offers, play, report, store, update, updateDraft } from "../store.js";
import { tileButton } from "../tiles.js";
import { cost, place } from "./words.js";

const ICONS = {
  turn: "M13 6A14 14 0 1 1 10-10L15-4M16-16V-4H4",
  lay: "M-14 1-4 11 14-10",
  cancel: "M-11-11 11 11M11-11-11 11",
};

const current = () => store.draft.site?.lays[store.draft.site.index];

export async function pickHex(hex) {
  const { draft } = store;
  if (store.game.replayed) return;
  if (draft.site?.hex === hex) return current() ? turn() : cancel();
  draft.wanted = hex;
  const site = await get("game/hex", { id: hex, at: store.game.at }).catch(report);
  if (!site || draft.wanted !== hex) return;
  draft.site = offers("lay_tile").length ? { ...site, index: 0 } : { hex, others: site.others, lays: [] };
  update();
}

function turn() {
  const { site } = store.draft;
  const alike = (lay) => lay.move.tile === current().move.tile;
  const next = site.lays.findIndex((lay, index) => index > site.index && alike(lay));
  site.index = next < 0 ? site.lays.findIndex(alike) : next;
  update();
}

function pickTile(tile) {
  if (current().move.tile === tile) return turn();
  store.draft.site.index = store.draft.site.lays.findIndex((lay) => lay.move.tile === tile);
  update();
}

function cancel() {
  updateDraft({ site: null, wanted: null });
}

const confirm = () => play(current().move);
const ways = () => store.draft.site.lays.filter((lay) => lay.move.tile === current().move.tile);

export function layingOnMap() {
  const tools = current() && [
    { path: ICONS.cancel, label: "Put it back", act: cancel },
    ways().length > 1 && { path: ICONS.turn, label: "Turn it", act: turn },
    { path: ICONS.lay, label: "Lay it", act: confirm },
  ];
  const open = offers("lay_tile").map((offer) => offer.move.hex);
  return {
    open,
    chosen: store.draft.site?.hex,
    preview: current()?.svg,
    tools: tools?.filter(Boolean),
    onpick: pickHex,
  };
}

export function layingControls() {
  const { site } = store.draft;
  const hexes = offers("lay_tile").map((offer) => offer.move.hex);
  if (!site && !hexes.length) return null;
  if (!site) return h("p.hint", `Pick ${hexes.length > 1 ? "one of the marked hexes" : "the marked hex"} on the map.`);
  const back = button("Close", cancel, { class: "small", "aria-keyshortcuts": "Escape" });
  const title = h("div.subheading", h("h3", place(site.hex)), back);
  const lay = current();
  if (!lay) {
    const other = (tile) =>
      tileButton(tile, "", () => toast(tile.refused), {
        "aria-disabled": true,
        title: tile.refused,
        class: tile.refused && "spent",
      });
    const words = site.refused ?? (site.others.length ? "It can take these tiles." : "No tile goes over this.");
    return h(
      "div.site",
      title,
      h(site.refused ? "p.refusal" : "p.hint", words),
      h("div.tiles", site.others.map(other)),
    );
  }
  const choice = (id) => {
    const chosen = id === lay.move.tile;
    const { svg } = chosen ? lay : site.lays.find((each) => each.move.tile === id);
    return tileButton({ id, svg }, "", () => pickTile(id), { "aria-pressed": chosen });
  };
  const turning = { key: "turn", "aria-keyshortcuts": "R", disabled: ways().length < 2 };
  return h(
    "div.site",
    title,
    h("div.tiles", [...new Set(site.lays.map((each) => each.move.tile))].map(choice)),
    h(
      "div.row",
      button(`Lay tile ${lay.move.tile}${cost(lay)}`, confirm, {
        class: "primary",
        key: "lay",
        "aria-keyshortcuts": "C",
      }),
      button(`Turn (${ways().indexOf(lay) + 1} of ${ways().length})`, turn, turning),
    ),
  );
}
