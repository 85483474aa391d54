// The run: the best one drawn and itemized, or routes picked stop by stop.

import { post } from "../api.js";
import { button, h } from "../dom.js";
import { play, report, store, update, updateDraft } from "../store.js";
import { hexOf, money, named, place, train } from "./words.js";

const complete = () => store.draft.routes.trains.filter((each) => each.stops.length > 1);
const color = (index) => store.game.title.route_colors[index % store.game.title.route_colors.length];

/** Starts from the best run, with a line for every train. */
function edit() {
  const { run, companies, pending } = store.game;
  const idle = [...companies[pending.company].trains];
  for (const route of run.routes) idle.splice(idle.indexOf(route.train), 1);
  const trains = [...run.routes, ...idle.map((id) => ({ train: id, stops: [] }))].map((each) => ({
    train: each.train,
    stops: [...each.stops],
  }));
  store.draft.routes = { trains, active: 0, run, map: store.game.map, drawn: trains };
  update();
}

async function price() {
  const { routes } = store.draft;
  const asked = complete();
  Object.assign(routes, { asked, run: null, refused: null });
  update();
  const answer = await post("game/priced", { routes: asked }).catch(report);
  if (routes.asked !== asked) return; // the routes have changed again since
  Object.assign(routes, answer, answer?.map && { drawn: asked });
  update();
}

function toggle(hex, stop) {
  if (!store.draft.routes) edit();
  const { trains, active } = store.draft.routes;
  const { stops } = trains[active];
  const index = stops.findIndex((each) => (stop ? each === stop : hexOf(each) === hex));
  if (index < 0) stops.push(stop ?? hex);
  else stops.splice(index, 1);
  price();
}

/** A train keeps its color, whichever of the others run. */
const routeColor = (line) => color(store.draft.routes.trains.indexOf(line));

export function runningOnMap(map) {
  const { routes } = store.draft;
  if (!routes) return { onpick: toggle };
  const line = routes.trains[routes.active];
  // Where a hex has one stop, the hex stands for it.
  const shared = store.game.title.hexes.filter(({ id }) => map.stopsOn(id).length > 1);
  return {
    markup: routes.map,
    colors: routes.drawn.map(routeColor),
    stops: shared.flatMap(({ id: hex }) =>
      map.stopsOn(hex).map((id) => ({ id, hex, label: named(id, "Stop"), quiet: true })),
    ),
    badges: line.stops.map((stop, index) => ({
      id: stop === hexOf(stop) ? `${stop}-0` : stop,
      hex: hexOf(stop),
      text: index + 1,
      color: routeColor(line),
    })),
    onpick: toggle,
  };
}

const term = ({ text, amount }) => h("tr.term", h("th", text), h("td", amount > 0 ? `+${amount}` : amount));

function account(route) {
  const visit = ({ stop, revenue, terms: [base, ...others] }) => {
    const working =
      others.length > 0 &&
      h(
        "small",
        ` ${base.amount} `,
        others.map((each) => `${each.amount < 0 ? "−" : "+"} ${Math.abs(each.amount)} ${each.text} `),
      );
    return h("tr", h("th", place(stop), working), h("td", base ? revenue : "not paid"));
  };
  return h("table", route.visits.map(visit), route.bonuses.map(term));
}

export function runningControls() {
  const { routes } = store.draft;
  const best = store.game.run;
  const run = routes ? routes.run : best;
  const submit = () =>
    play({ do: "run", routes: run.routes.map(({ train: id, stops, hexes }) => ({ train: id, stops, hexes })) });
  const go = button(run ? `Run for ${money(run.revenue)}` : "Run", submit, {
    class: "primary",
    key: "run",
    disabled: !run,
    "aria-keyshortcuts": "C",
  });
  const bonuses = run?.bonuses.length > 0 && h("table", run.bonuses.map(term));
  if (!routes) {
    const route = (each, index) =>
      h(
        "div.route",
        { "--color": color(index) },
        h("header", train(each.train), h("b", money(each.revenue))),
        account(each),
      );
    const words = best.proven ? "This is the best run." : "This is the best run found; a better one may exist.";
    return [h("p.hint", words), h("div.row", go, button("Pick other routes", edit)), best.routes.map(route), bonuses];
  }
  const line = (each, index) => {
    const priced = run?.routes[complete().indexOf(each)];
    const select = () => {
      routes.active = index;
      update();
    };
    const clear = () => {
      routes.active = index;
      each.stops = [];
      price();
    };
    return h(
      "div.route",
      { "--color": routeColor(each), class: index === routes.active && "active" },
      h(
        "header",
        button(named(each.train, "Train"), select, {
          class: "small",
          key: `train ${index}`,
          "aria-pressed": index === routes.active,
        }),
        button("Clear", clear, { class: "small", key: `clear ${index}` }),
        h("b", priced ? money(priced.revenue) : ""),
      ),
      priced ? account(priced) : h("p.hint", each.stops.map(place).join(" – ") || "It does not run."),
    );
  };
  const reset = () => updateDraft({ routes: null });
  return [
    h("p.hint", "Pick a train, then its stops on the map in order. Pick a stop again to drop it."),
    h("div.row", go, button(`Back to the best (${money(best.revenue)})`, reset)),
    routes.refused && h("p.refusal", routes.refused),
    routes.trains.map(line),
    bonuses,
  ];
}
