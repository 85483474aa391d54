// The menu of what can be done with a whole game: start, open, save, write a scenario, end.

import { get } from "../api.js";
import { $, button, dialog, download, field, fill, h, toast } from "../dom.js";
import { showKeys } from "../keys.js";
import { change, report, store } from "../store.js";
import { showEarlierGames } from "./earlier.js";
import { rulesDiffer, tryReplay } from "./notices.js";
import { changeSeats, newGame } from "./setup.js";

const MOST_MEGABYTES = 6; // quoting the file in a request makes it longer

export function openFile() {
  const onchange = async ({ target }) => {
    const [file] = target.files;
    if (file.size > MOST_MEGABYTES * 2 ** 20) {
      return toast(`${file.name} is larger than the limit of ${MOST_MEGABYTES} MB.`);
    }
    toast(`Opening ${file.name}…`, "good");
    if (await change("open", { name: file.name, text: await file.text() })) location.hash = "play";
  };
  // An input outside the page may be collected while its dialog is open.
  fill($("chooser"), h("input", { type: "file", accept: ".json,application/json", onchange })).firstChild.click();
}

async function saveFile() {
  const file = await get("game/file").catch(report);
  if (!file) return;
  download(file.name, file.text);
  if (file.warning) toast(file.warning);
}

async function saveScenario() {
  const secrets = await get("game/secrets", { at: store.game.at }).catch(report);
  if (!secrets) return;
  const { game, source } = store;
  const folder = source.scenario_folder;
  dialog("Save as scenario", (close) => {
    const name = h("input", {
      value: "My game",
      required: true,
      maxlength: 200,
      onfocus: ({ target }) => target.select(),
    });
    const onsubmit = async (event) => {
      event.preventDefault();
      const fields = { name: name.value, at: game.at, in_folder: event.submitter.value === "folder" };
      const saved = await change("scenario", fields, {});
      if (!saved) return;
      close();
      if (!saved.path) download(saved.name, saved.text);
      toast([saved.path ? `Wrote ${saved.path}.` : `Downloaded ${saved.name}.`, ...saved.warnings].join(" "), "good");
    };
    return h(
      "form.setup",
      { onsubmit },
      h(
        "p.hint",
        "A YAML test with the moves up to the position on show, which expects the cash and the prices there. ",
        h("code", "railwright test"),
        " plays it by the title's present rules.",
      ),
      secrets.warning && h("p.refusal", secrets.warning),
      field("Name", name),
      h(
        "div.row",
        folder && h("button.primary", { value: "folder", title: folder }, "Save in the title's folder"),
        h("button", { class: !folder && "primary" }, "Download"),
      ),
      h("div.reply", { role: "alert" }),
    );
  });
}

function endGame() {
  dialog("End the game now?", (close) => {
    const end = async () => (await change("move", { move: { do: "end_game" } })) && close();
    return h(
      "div.setup",
      h("p.hint", "It is scored as it stands. Undo takes this back."),
      button("End the game", end, { class: "danger" }),
      h("div.reply", { role: "alert" }),
    );
  });
}

let shown;

export function renderMenu() {
  const { game, source, table } = store;
  const isOnTable = game && !game.replayed;
  const items = [
    ["New game…", newGame, source.title],
    ["Open a game or a record…", openFile, true],
    ["Earlier games…", showEarlierGames, true],
    ["Replay under the title's rules", tryReplay, isOnTable && rulesDiffer()],
    ["Save a copy", saveFile, isOnTable],
    ["Save as scenario…", saveScenario, isOnTable],
    ["Seats and bots…", changeSeats, isOnTable],
    ["End the game…", endGame, isOnTable && game.pending?.player && game.at === game.last],
    ["Keyboard…", showKeys, true],
  ];
  if (!shown) {
    const list = h("div.menu", { popover: true, id: "commands" });
    // The menu closes first, so that a dialog hands the focus back to the menu's button.
    const choose = (act) => () => {
      list.hidePopover();
      act();
    };
    shown = items.map(([label, act]) => button(label, choose(act)));
    list.append(...shown, h("p.hint", "Every move is saved in ", h("code", table.file)));
    fill($("menu"), h("button", { type: "button", popovertarget: "commands" }, "Game"), list);
  }
  items.forEach(([, , possible], index) => (shown[index].disabled = !possible));
}
