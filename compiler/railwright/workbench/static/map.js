// The map on screen: the server's drawing, with a target over each hex for the mouse, a finger and the keyboard.

import { button, drawing, fill, h, s } from "./dom.js";
import { Zoom } from "./zoom.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class MapView {
  constructor() {
    this.canvas = h("div.canvas", { onkeydown: (event) => this.walk(event) });
    this.zoom = new Zoom(this.canvas);
    const tool = (sign, label, key, act) =>
      button(sign, act, { "aria-label": label, title: label, "aria-keyshortcuts": key });
    const tools = h(
      "div.zoom",
      tool("+", "Zoom in", "+", () => this.zoom.by(1.4, this.center())),
      tool("−", "Zoom out", "-", () => this.zoom.by(1 / 1.4, this.center())),
      tool("Fit", "Fit the map", "0", () => this.zoom.fit()),
    );
    this.element = h("div.map", this.canvas, tools);
  }

  /**
   * `open` hexes are highlighted, and `stops` get a target each. `preview` is a tile shown on the `chosen` hex, with
   * `tools` beside it. `colors` replace those of the drawn routes. `onpick` gets a hex, and a stop if one was hit.
   * The element must be on screen.
   */
  show(title, markup, { open = [], chosen, preview, tools = [], stops = [], badges = [], colors = [], onpick }) {
    const key = this.canvas.contains(document.activeElement) && document.activeElement.dataset.key;
    this.hexes = title.hexes;
    this.chosen = chosen;
    if (markup !== this.markup) {
      this.markup = markup;
      this.svg = drawing(markup);
      for (const part of this.svg.children) part.setAttribute("aria-hidden", true);
      // What it costs to cross a border matters most on a marked hex, so those signs go over the outlines.
      const signs = this.svg.querySelectorAll("[data-hex] ~ [data-border]:not(:has(~ [data-hex]))");
      const under = s("g");
      const over = s("g");
      this.layers = { under, over };
      this.layer = s("g.targets", { role: "group", "aria-label": "Map" }, under, s("g.signs", ...signs), over);
      this.svg.append(this.layer);
      this.canvas.replaceChildren(this.svg);
      this.zoom.attach(this.svg);
    }
    for (const line of this.svg.querySelectorAll("[data-route]")) line.style.stroke = colors[line.dataset.route] ?? "";
    const place = (id) => this.hexes.find((hex) => hex.id === id);
    const entry =
      (key && place(key.slice(4))) || place(chosen) || place(open[0]) || place(stops[0]?.hex) || this.hexes[0];
    // Outlines that are drawn later lie on top, so the marked hexes come after the rest, and the chosen one last.
    const rank = (hex) => (hex.id === chosen ? 2 : Number(open.includes(hex.id)));
    const target = (hex) =>
      s(
        "polygon.hex",
        {
          points: title.outline,
          transform: `translate(${hex.x} ${hex.y})`,
          class: [open.includes(hex.id) && "open", hex.id === chosen && "chosen"],
          ...pressable(`hex ${hex.id}`, `${hex.id} ${hex.name ?? ""}`.trim(), () => onpick(hex.id)),
          "aria-description": open.includes(hex.id) ? "may be chosen" : null,
          tabindex: hex === entry ? 0 : -1,
        },
        s("title", hex.id, " ", hex.name),
      );
    fill(
      this.layers.under,
      preview && previewTile(preview, place(chosen)),
      this.hexes.toSorted((a, b) => rank(a) - rank(b)).map(target),
    );
    fill(
      this.layers.over,
      stops.map((stop) => this.stopTarget(stop, onpick)),
      badges.map((badge) => this.badge(badge)),
      tools.map((tool, index) => this.tool(tool, place(chosen), index - (tools.length - 1) / 2)),
    );
    if (key) this.layer.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
  }

  /** The buttons zoom about the hex that is being worked on, so that it stays in sight. */
  center() {
    const focused = this.hexes.find((hex) => `hex ${hex.id}` === document.activeElement.dataset.key);
    return focused ?? this.hexes.find((hex) => hex.id === this.chosen);
  }

  stopsOn(hex) {
    return [...this.svg.querySelectorAll(`[data-hex="${CSS.escape(hex)}"] [data-stop]`)].map(
      (each) => each.dataset.stop,
    );
  }

  /** The middle and the radius of a stop. An off-board has no mark of its own, so it takes its hex's middle. */
  locate({ id, hex }) {
    const { x, y } = this.hexes.find((each) => each.id === hex);
    const box = this.svg.querySelector(`[data-stop="${CSS.escape(id)}"]`)?.getBBox();
    if (!box) return { x, y, r: 30 };
    return {
      x: x + box.x + box.width / 2,
      y: y + box.y + box.height / 2,
      r: Math.max(box.width, box.height, 36) / 2 + 7,
    };
  }

  stopTarget(stop, onpick) {
    const { x, y, r } = this.locate(stop);
    const press = pressable(`stop ${stop.id}`, stop.label, () => onpick(stop.hex, stop.id));
    return s("circle.stop", { cx: x, cy: y, r, class: stop.quiet && "quiet", tabindex: stop.quiet ? 0 : -1, ...press });
  }

  badge(badge) {
    const { x, y, r } = this.locate(badge);
    const at = `translate(${x - r * 0.8} ${y - r * 0.8})`;
    return s(
      "g.badge",
      { transform: at, "--color": badge.color },
      s("circle", { r: 19 }),
      s("text", { y: 9 }, badge.text),
    );
  }

  tool({ path, label, act }, hex, offset) {
    const size = Math.max(1, 0.66 / this.svg.getScreenCTM().a); // big enough for a finger at any zoom
    const below = hex.y - 100 - 70 * size < this.zoom.top ? 1 : -1;
    const at = `translate(${hex.x + offset * 74 * size} ${hex.y + below * (100 + 34 * size)}) scale(${size})`;
    const attributes = { transform: at, "aria-hidden": true, "data-tool": label, onclick: act };
    return s("g.tool", attributes, s("title", label), s("circle", { r: 32 }), s("path", { d: path }));
  }

  walk(event) {
    const from = this.hexes.find((hex) => `hex ${hex.id}` === event.target.dataset.key);
    if (!from || !Object.hasOwn(ARROWS, event.key)) return;
    event.preventDefault();
    const [dx, dy] = ARROWS[event.key];
    const ahead = (hex) => (hex.x - from.x) * dx + (hex.y - from.y) * dy;
    const cost = (hex) => ahead(hex) + 1.1 * Math.abs((hex.x - from.x) * dy + (hex.y - from.y) * dx);
    const [next] = this.hexes.filter((hex) => ahead(hex) > 1).sort((a, b) => cost(a) - cost(b));
    if (!next) return;
    const target = this.layer.querySelector(`[data-key="${CSS.escape(`hex ${next.id}`)}"]`);
    event.target.tabIndex = -1;
    target.tabIndex = 0;
    target.focus({ preventScroll: true });
    this.zoom.reveal(next);
  }
}

function pressable(key, label, act) {
  const onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!event.repeat) act();
  };
  return { key, role: "button", "aria-label": label, onclick: act, onkeydown };
}

function previewTile(markup, hex) {
  return s("g.ghost", { transform: `translate(${hex.x} ${hex.y})` }, ...drawing(markup).children);
}
