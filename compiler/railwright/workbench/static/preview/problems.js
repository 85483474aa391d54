// The compiler's errors and warnings, over the last good version.

import { $, button, fill, h } from "../dom.js";
import { store, update } from "../store.js";

let seen, open;

export function excerpt({ place, lines, note }) {
  const line = ({ number, parts: [before, inside, after] }) =>
    h("div", { class: inside && "at" }, h("i", number), h("span", before, inside && h("mark", inside), after));
  return h(
    "figure.source",
    h("figcaption", place, note && ` · ${note}`),
    lines.length > 0 && h("pre", lines.map(line)),
  );
}

const problem = ({ severity, code, message, hint, excerpts }) =>
  h(`article.${severity}`, h("h3", message, " ", h("small", code)), excerpts.map(excerpt), hint && h("p", hint));

export function renderProblems() {
  const { title } = store.source;
  const ofSheet = store.sheet?.version === store.source.version ? store.sheet.problems : [];
  const problems = [...store.source.problems, ...ofSheet];
  const version = `${store.source.version} ${ofSheet.length}`;
  const errors = problems.filter((each) => each.severity === "error").length;
  const count = errors || problems.length;
  const summary = `${count} ${errors ? "error" : "warning"}${count === 1 ? "" : "s"}`;
  const toggle = () => {
    open = !open;
    update();
  };
  if (seen !== version) {
    seen = version;
    open = errors > 0;
    const shown = title ? " The last good version is shown behind." : "";
    const heading = h("h2", summary, h("small", errors ? `${shown} Save a file to try again.` : ""));
    fill($("problems"), heading, problems.map(problem), button("×", toggle, { class: "close", "aria-label": "Hide" }));
    $("problems").className = errors ? "error" : "warning";
  }
  $("problems").hidden = !open;
  const chip = button(summary, toggle, { class: errors ? "error" : "warning", key: "health", "aria-expanded": open });
  fill($("health"), count ? chip : h("span.good", { title: "Save a file, and this page follows." }, "No errors"));
}
