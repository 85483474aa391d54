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
  const version = screen === "sheet" ? store.sheet?.version : source.version;
  const wanted = `${screen} ${version} ${store.reconnections}`;
  const fresh = shown !== wanted;
  shown = wanted;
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
  else if (fresh) showSheet(exhibit);
  if (!$("inspector").hidden) renderInspector(wanted, picked, pick);
}

/** The new sheet loads behind the old one, and takes its place at the same scroll position. */
function showSheet(exhibit) {
  if (sheets.parentNode !== exhibit) fill(exhibit, fill(sheets));
  for (const stale of sheets.querySelectorAll(".loading, .hint")) stale.remove();
  if (!store.sheet) return;
  if (!store.sheet.printed) {
    if (!sheets.children.length) fill(sheets, h("p.hint", "The sheet is shown here once the errors are mended."));
    return;
  }
  const onload = () => {
    const old = sheets.querySelector("iframe:not(.loading)");
    if (old === frame) return;
    // The browser's own page for a failed load cannot be read from here. The old sheet then stays.
    if (frame.contentDocument?.contentType !== "text/html") return frame.remove();
    if (old) frame.contentWindow.scrollTo({ top: old.contentWindow.scrollY, behavior: "instant" });
    old?.remove();
    frame.classList.remove("loading");
  };
  const src = `/api/title/sheet?version=${store.sheet.version}`;
  const frame = h("iframe.loading", { title: "Reference sheet", sandbox: "allow-same-origin", src, onload });
  sheets.append(frame);
}
