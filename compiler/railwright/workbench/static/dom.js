// Builds elements. A string always becomes text; only `drawing` takes markup, and only the server's own SVG.

export const $ = (id) => document.getElementById(id);

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

function build(element, classes, attributes, children) {
  if (classes.length) element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === null) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (name === "class") element.classList.add(...present([value]));
    else if (name === "key") element.dataset.key = value;
    else if (name.startsWith("aria-")) element.setAttribute(name, value);
    else if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

const maker =
  (create) =>
  (selector, ...rest) => {
    const [tag, ...classes] = selector.split(".");
    const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
    return build(create(tag), classes, attributes, rest);
  };

/** h("p.note", {title: "..."}, "text", child) */
export const h = maker((tag) => document.createElement(tag));
export const s = maker((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));

export function drawing(markup) {
  const holder = document.createElement("template");
  holder.innerHTML = markup;
  const svg = holder.content.firstElementChild;
  svg.removeAttribute("width");
  svg.removeAttribute("height");
  return document.adoptNode(svg);
}

/** Replaces the children, and gives the focus back to the control that has the same `key`. */
export function fill(parent, ...children) {
  const key = parent.contains(document.activeElement) && document.activeElement.dataset.key;
  parent.replaceChildren(...present(children));
  if (key) parent.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
  return parent;
}

export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", onclick, key: typeof label === "string" ? label : null, ...attributes }, label);

export const field = (label, control) => h("label.field", h("span", label), control);

export function dialog(title, content) {
  const box = h("dialog", { "aria-label": title, onclose: () => box.remove() });
  const close = () => box.close();
  box.append(h("h2", title), content(close), button("×", close, { class: "close", "aria-label": "Close" }));
  document.body.append(box);
  box.showModal();
}

let fading;
export function toast(text, kind = "bad") {
  clearTimeout(fading);
  const box = document.querySelector("dialog[open] .reply") ?? $("toast");
  fill($("toast"));
  fill(box, text && h(`p.${kind}`, text));
  fading = setTimeout(() => fill($("toast")), 9000);
}

/** Takes back every message that the server does not answer. */
export function clearOffline() {
  $("offline").hidden = true;
  for (const message of document.querySelectorAll("p.offline")) message.remove();
}

export function download(name, text) {
  const address = URL.createObjectURL(new Blob([text]));
  h("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 10000);
}
