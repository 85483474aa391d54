// The players, and the state of the round.

import { h } from "../dom.js";
import { store } from "../store.js";
import { colors, holder, money, notes, own, piece, sentence, token } from "./words.js";

export function playerCards() {
  const { players, pending, priority, companies, figures, title } = store.game;
  return players.map(({ name, bot, cash, shares, cards, certificates, bankrupt }) => {
    const { score, cert_limit: limit, ...others } = own(figures, name) ?? {};
    const figure = (label, value) => h("span", `${label} `, h("b", value));
    const share = ({ id, short }) => {
      const leads = companies[id].president === name;
      const label = `${holder(id)}${leads ? ", president" : ""}`;
      return (
        own(shares, id) &&
        h("span.share", { ...colors(id), class: leads && "leads", title: label }, `${short} ${shares[id]}%`)
      );
    };
    return h(
      "article.player",
      { "aria-label": name, "aria-current": pending?.player === name ? "true" : null },
      h(
        "header",
        h("h3", name),
        bot && h("span.note", "bot"),
        name === priority && h("span.note", "priority"),
        bankrupt && h("span.note", "bankrupt"),
        h("b.cash", money(cash)),
      ),
      h(
        "p.figures",
        score !== undefined && figure("Worth", money(score)),
        figure("Certs", limit === undefined ? certificates : `${certificates}/${limit}`),
        Object.entries(others).map(([id, value]) => figure(sentence(id), value)),
      ),
      h("div.notes", title.companies.map(share), cards.map(held), notes("Player", name)),
    );
  });
}

/** A card by its name, and the flags that are set on it. */
function held(id) {
  const { name, text } = piece("cards", id);
  const flags = own(store.game.notes.Card, id)?.filter((note) => !note.includes(": ")) ?? [];
  return h(
    "span.note.held",
    { title: text || name },
    name,
    flags.length > 0 && h("small", ` ${flags.join(", ").toLowerCase()}`),
  );
}

export function status() {
  const { round_name: round, phase, bank, title, operator, yet_to_operate: queue } = store.game;
  const order = [...new Set([operator, ...queue])].filter(Boolean);
  return [
    order.length > 0 &&
      h(
        "span.order",
        { role: "group", "aria-label": "Operating order" },
        order.map((id) => token(id, { class: id === operator && "now" })),
      ),
    round && h("b", round),
    h("span.phase", { "--color": piece("phases", phase).colors.at(-1) }, `Phase ${phase}`),
    title.bank !== null && h("span", bank.broken ? "Bank broken" : `Bank ${money(bank.cash)}`),
  ];
}
