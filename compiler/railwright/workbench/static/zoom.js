// Pans and zooms an SVG by its viewBox: with the wheel, by dragging and by pinching.

const MOST_SCALE = 6;
const MARGIN = 90; // a hex nearer to the edge than this counts as out of sight

export class Zoom {
  constructor(frame) {
    this.frame = frame;
    this.pointers = new Map();
    frame.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    frame.addEventListener("pointerdown", (event) => this.press(event));
    addEventListener("pointermove", (event) => this.drag(event));
    for (const name of ["pointerup", "pointercancel"])
      addEventListener(name, (event) => this.pointers.delete(event.pointerId));
    frame.addEventListener("click", (event) => event.detail && this.travel > 8 && event.stopPropagation(), true);
  }

  /** Takes over a new drawing, and keeps the view if it has the same frame as the last. */
  attach(svg) {
    const whole = svg.getAttribute("viewBox");
    this.svg = svg;
    if (whole === this.whole) return this.apply();
    this.whole = whole;
    [this.left, this.top, this.width, this.height] = whole.split(" ").map(Number);
    this.fit();
  }

  fit() {
    Object.assign(this, { scale: 1, x: this.left + this.width / 2, y: this.top + this.height / 2 });
    this.apply();
  }

  by(factor, about = this) {
    const scale = Math.min(MOST_SCALE, Math.max(1, this.scale * factor));
    this.x = about.x + ((this.x - about.x) * this.scale) / scale;
    this.y = about.y + ((this.y - about.y) * this.scale) / scale;
    this.scale = scale;
    this.apply();
  }

  reveal({ x, y }) {
    const across = this.width / this.scale / 2 - MARGIN;
    const down = this.height / this.scale / 2 - MARGIN;
    if (Math.abs(x - this.x) <= across && Math.abs(y - this.y) <= down) return;
    Object.assign(this, { x, y });
    this.apply();
  }

  apply() {
    const width = this.width / this.scale;
    const height = this.height / this.scale;
    this.x = Math.min(Math.max(this.x, this.left + width / 2), this.left + this.width - width / 2);
    this.y = Math.min(Math.max(this.y, this.top + height / 2), this.top + this.height - height / 2);
    this.svg.setAttribute("viewBox", [this.x - width / 2, this.y - height / 2, width, height].join(" "));
  }

  point(x, y) {
    return new DOMPoint(x, y).matrixTransform(this.svg.getScreenCTM().inverse());
  }

  wheel(event) {
    event.preventDefault();
    this.by(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)), this.point(event.clientX, event.clientY));
  }

  press(event) {
    if (!this.pointers.size) this.travel = 0;
    if (event.button === 0 && !event.target.closest("button")) this.pointers.set(event.pointerId, event);
  }

  drag(event) {
    const before = this.pointers.get(event.pointerId);
    if (!before) return;
    this.pointers.set(event.pointerId, event);
    const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    const other = [...this.pointers.values()].find((each) => each !== event);
    this.travel += apart(before, event);
    if (other)
      return this.by(apart(event, other) / (apart(before, other) || 1), this.point(other.clientX, other.clientY));
    const [from, to] = [before, event].map((each) => this.point(each.clientX, each.clientY));
    this.x -= to.x - from.x;
    this.y -= to.y - from.y;
    this.apply();
  }
}
