// One team: its name, whether it is ours, and its roster.

import { change, get, post } from "./api.js";
import { counted, div, h, input, labeled, quiet, toast } from "./dom.js";
import { link, loadSetting, saveSetting, state } from "./state.js";
import { roleWords } from "./words.js";

/**
 * @typedef {{name: string, games: number}} Team
 * @typedef {{player: string, jersey: string, name: string, role: string, side: string, plays: number, touches: number, play: string}} RosterRow
 */

/**
 * A box that keeps the focus when the page is drawn again, and goes back to its value if a new one is refused.
 * @param {string} key
 * @param {Parameters<typeof input>} box
 */
export function keyedInput(key, ...[name, value, onChange, more]) {
  const commit = async (/** @type {string} */ typed) => {
    const before = element.defaultValue;
    element.defaultValue = element.value;
    try {
      await onChange(typed);
    } catch (error) {
      element.value = element.defaultValue = before;
      toast(/** @type {Error} */ (error).message, "failed");
    }
  };
  const element = input(name, value, commit, more);
  element.dataset.key = key;
  element.defaultValue = element.value;
  return element;
}

/** @param {string} team @param {RosterRow} row */
function rosterRow(team, { player, jersey, name, role, plays, touches, play }) {
  const who = player || jersey;
  // A table's player takes his jersey as a correction of one play, from which it spreads.
  const number = player
    ? keyedInput(`jersey ${who}`, `Jersey of ${who}`, jersey, (value) => change("corrections", [play], [{ fix: "jersey", player, value }]),
      { inputMode: "numeric", maxLength: 2, className: "jersey" })
    : h("b", {}, `#${jersey}`);
  const rename = (/** @type {string} */ typed) => post("player", player ? { team, player, name: typed } : { team, jersey, name: typed });
  return h("tr", {},
    h("td", {}, number),
    h("td", {}, keyedInput(`name ${who}`, `Name of ${who}`, name, rename, { maxLength: 80, placeholder: player ? `Player ${player}` : "Name" })),
    h("td", {}, roleWords(role)),
    h("td", {}, play && h("a", { href: link("play", undefined, { id: play }), title: "Watch him" }, plays)),
    h("td", {}, touches || ""));
}

/** @param {string} heading @param {string} team @param {RosterRow[]} rows */
const rosterTable = (heading, team, rows) => rows.length > 0 && div("team-roster",
  h("table", {},
    h("thead", {}, h("tr", {}, ["No.", `${heading} (${rows.length})`, "Position", "Snaps", "Touches"].map((words) => h("th", {}, words)))),
    h("tbody", {}, rows.map((row) => rosterRow(team, row)))));

/** @param {string} team */
function newPlayerForm(team) {
  const jersey = keyedInput("new jersey", "New player's jersey", "", () => {},
    { required: true, inputMode: "numeric", pattern: "\\d{1,2}", title: "0 to 99", className: "jersey" });
  const name = input("New player's name", "", () => {}, { required: true, maxLength: 80 });
  const form = h("form", { className: "row" }, labeled("No.", jersey), labeled("Name", name), h("button", {}, "Add player"));
  form.onsubmit = async (event) => {
    event.preventDefault();
    await post("player", { team, jersey: jersey.value, name: name.value });
    jersey.value = jersey.defaultValue = name.value = "";
    jersey.focus();
  };
  return form;
}

/** @param {Team} team @param {(name: string) => void} onRenamed */
export async function teamPanel({ name: team, games }, onRenamed) {
  /** @type {{players: RosterRow[]}} */
  const { players } = await get("roster", { team });
  const rename = async (/** @type {string} */ name) => {
    await post("team", { team, name });
    if (loadSetting("team", "") === team) saveSetting("team", name);
    onRenamed(name);
  };
  const ours = h("input", { type: "checkbox", checked: team === state.library.our_team, onchange: () => post("team", { team, ours: ours.checked }) });
  return h("section", { className: "panel team" },
    div("row",
      labeled(games > 1 ? `Name in all ${games} games` : "Name", keyedInput("team", "Rename the team", team, rename, { maxLength: 80 })),
      h("label", { className: "check" }, ours, "This is our team"),
      h("a", { href: link("library", undefined, { team }) }, `Its offense in ${counted(games, "game")}`)),
    div("columns",
      rosterTable("Offense", team, players.filter(({ side }) => side === "offense")),
      rosterTable("Defense and others", team, players.filter(({ side }) => side !== "offense"))),
    players.length === 0 && quiet("No players yet. On any play, click a player and type his jersey: it follows him through the game."),
    newPlayerForm(team));
}
