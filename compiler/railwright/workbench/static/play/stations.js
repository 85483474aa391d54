// Placing a station.

import { h, toast } from "../dom.js";
import { offers, play } from "../store.js";
import { moveButton } from "./controls.js";
import { cost, hexOf, named, place } from "./words.js";

const onHex = (hex) => offers("place_token").filter((offer) => hexOf(offer.move.city) === hex);

function label(offer) {
  const { city } = offer.move;
  const where = onHex(hexOf(city)).length > 1 ? named(city, "Stop") : place(city);
  return `Station in ${where}${cost(offer)}`;
}

export function stationsOnMap(map) {
  const onpick = (hex, stop) => {
    if (!stop && onHex(hex).length > 1) return toast("That hex has several cities. Pick one of them.");
    // A city that is not on offer is tried all the same, so that the rules say why not.
    const city = stop ?? onHex(hex)[0]?.move.city ?? map.stopsOn(hex)[0];
    return city ? play({ do: "place_token", city }) : toast(`${place(hex)} has no city.`);
  };
  return {
    stops: offers("place_token").map((offer) => ({
      id: offer.move.city,
      hex: hexOf(offer.move.city),
      label: place(offer.move.city),
    })),
    onpick,
  };
}

export const stationControls = () =>
  offers("place_token").length > 0 && [
    h("p.hint", "Pick a ringed city on the map, or here."),
    h(
      "div.row",
      offers("place_token").map((offer) => moveButton(label(offer), offer)),
    ),
  ];
