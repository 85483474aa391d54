// The map, the tiles, the market and the reference sheet, as the files say now.

import { $, drawing, fill, h } from "../dom.js";
import { MapView } from "../map.js";
import { store, update } from "../store.js";
import { byColor, copies, tileButton } from "../tiles.js";
import { renderInspector } from "./inspector.js";

const map = new MapView();
const sheets = h("div.sheets");
let picked, shown;

function pick(kind, id) {
  picked = { kind, id };
  update();
}

export function renderPreview(screen) {
  const { source } = store;
  const exhibit = $("exhibit");
  const fresh = shown !== `${screen} ${source.version}`;
  shown = `${screen} ${source.version}`;
  exhibit.className = screen === "map" ? "" : `${screen}-exhibit`;
  $("inspector").hidden = !source.title || !["map", "tiles"].includes(screen);
  if (!source.title) return fill(exhibit);
  if (screen === "map") {
    if (map.element.parentNode !== exhibit) fill(exhibit, map.element);
    map.show(source.title, source.map, {
      chosen: picked?.kind === "hex" && picked.id,
      onpick: (hex) => pick("hex", hex),
    });
  } else if (screen === "tiles") {
    const pressed = (tile) => ({ "aria-pressed": picked?.kind === "tile" && picked.id === tile.id });
    fill(
      exhibit,
      byColor(source.tiles, (tile) => tileButton(tile, copies(tile.count), () => pick("tile", tile.id), pressed(tile))),
    );
  } else if (fresh && screen === "market") fill(exhibit, drawing(source.market));
  else if (fresh) showSheet(exhibit, source.version);
  if (!$("inspector").hidden) renderInspector(source.version, picked, pick);
}

/** The new sheet loads behind the old one, and takes its place at the same scroll position. */
function showSheet(exhibit, version) {
  if (sheets.parentNode !== exhibit) fill(exhibit, fill(sheets));
  const onload = () => {
    const old = sheets.querySelector("iframe:not(.loading)");
    if (old === frame) return;
    if (old) frame.contentWindow.scrollTo({ top: old.contentWindow.scrollY, behavior: "instant" });
    old?.remove();
    frame.classList.remove("loading");
  };
  const src = `/api/title/sheet?version=${version}`;
  const frame = h("iframe.loading", { title: "Reference sheet", sandbox: "allow-same-origin", src, onload });
  sheets.querySelector(".loading")?.remove();
  sheets.append(frame);
}
