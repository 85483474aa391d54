// Forms that seat the players: for a new game, and to hand a seat to a bot or take it back.

import { $, button, dialog, field, fill, h } from "../dom.js";
import { change, store } from "../store.js";
import { paceChoice } from "./bots.js";
import { sentence } from "./words.js";

function seatChoice(label, chosen) {
  const option = (kind) =>
    h("option", { value: kind, selected: kind === chosen }, kind === "default" ? "Bot" : `${sentence(kind)} bot`);
  return h("select", { "aria-label": label }, h("option", { value: "" }, "Person"), store.table.bots.map(option));
}

const botsOf = (seats) => Object.fromEntries(seats.filter(([, kind]) => kind));

function form(submit, ...content) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return h("form.setup", { onsubmit }, content, h("div.reply", { role: "alert" }));
}

export function setupForm(done) {
  const { counts } = store.source.title;
  const before = store.game?.players ?? [];
  const seats = Array.from({ length: Math.max(...counts) }, (_, seat) => [
    h("input", {
      "aria-label": `Name of player ${seat + 1}`,
      value: before[seat]?.name ?? `Player ${seat + 1}`,
      maxlength: 100,
      required: true,
      onfocus: ({ target }) => target.select(),
    }),
    seatChoice(`Who plays seat ${seat + 1}`, before[seat]?.bot),
  ]);
  const numbers = h("div.row", { role: "group", "aria-label": "Number of players" });
  const rows = h("div.seats");
  let count;
  const seat = (wanted) => {
    count = wanted;
    fill(
      numbers,
      counts.map((each) =>
        button(`${each} player${each > 1 ? "s" : ""}`, () => seat(each), { "aria-pressed": each === count }),
      ),
    );
    fill(rows, seats.slice(0, count));
  };
  seat(counts.includes(before.length) ? before.length : counts[0]);
  const byHand = h("input", { type: "checkbox" });
  const seed = h("input", { type: "number", min: 0, max: 999999999, placeholder: "any" });
  const start = async () => {
    const chosen = seats.slice(0, count).map(([name, kind]) => [name.value.trim(), kind.value]);
    const setup = {
      players: chosen.map(([name]) => name),
      bots: botsOf(chosen),
      by_hand: byHand.checked,
      seed: seed.value ? Number(seed.value) : null,
    };
    if (await change("start", setup, { at: null, paused: false })) done();
  };
  return form(
    start,
    numbers,
    rows,
    paceChoice(),
    h(
      "details",
      h("summary", "Chance"),
      h("label.check", byHand, "Choose every draw by hand"),
      field("Seed, to get the same draws again", seed),
    ),
    h("button.primary", "Start the game"),
    store.game && h("p.hint", "The game on the table stays in the Game menu, under Earlier games."),
  );
}

export function newGame() {
  if ($("play").hidden) location.hash = "play"; // going to a fragment drops the focus
  if (store.game) dialog(`New game of ${store.source.title.name}`, setupForm);
}

export function changeSeats() {
  dialog("Seats", (close) => {
    const seats = store.game.players.map(({ name, bot }) => [name, seatChoice(`Who plays ${name}`, bot)]);
    const submit = async () =>
      (await change("seats", { bots: botsOf(seats.map(([name, kind]) => [name, kind.value])) })) && close();
    return form(
      submit,
      h(
        "div.seats",
        seats.map(([name, kind]) => [h("b", name), kind]),
      ),
      paceChoice(),
      h("button.primary", "Change seats"),
    );
  });
}
