// The list of games, in which the user picks the team to scout.

import { post, url } from "./api.js";
import { button, counted, div, h, input, labeled, quiet } from "./dom.js";
import { link, loadSetting, saveSetting, state } from "./state.js";

/** @typedef {import("./types.js").Game} Game */

/** @type {Record<string, string>} */
const SWATCHES = { dark: "#23282b", white: "#fff", red: "#c22", orange: "#e71", gold: "#db2", green: "#284", blue: "#25b", purple: "#73a" };

/** @param {Game} game */
function teamQuestion(game) {
  const named = game.teams[game.colours.indexOf(game.scouted)];
  const name = input("Team's name", named ?? (game.pictured ? loadSetting("scouted", "Opponent") : ""), () => {}, { maxLength: 80 });
  const choices = game.colours.map((color) => {
    const choose = async () => {
      const team = name.value.trim() || color;
      await post("game", { game: game.name, scouted: color, name: team });
      for (const memory of ["scouted", "team"]) saveSetting(memory, team);
    };
    const choice = button(color, choose, color === game.scouted ? "primary" : "");
    const swatch = h("i", { className: "swatch", hidden: !game.pictured });
    swatch.style.background = SWATCHES[color.split(" ").at(-1) ?? ""] ?? "#aaa";
    choice.prepend(swatch);
    return choice;
  });
  name.onchange = () => choices[game.colours.indexOf(game.scouted)]?.click();
  return div("row", labeled(game.scouted ? "Scouting" : "Name the team to scout", name), game.pictured ? h("span", { className: "joint" }, "in") : null, choices);
}

/** @param {Game} game */
function gameCard(game) {
  const plays = link("library", undefined, { game: game.name });
  const flip = h("input", { type: "checkbox", checked: game.flip_odk, onchange: () => post("game", { game: game.name, flip_odk: flip.checked }) });
  return h("section", { className: `panel game ${game.scouted ? "" : "asking"}` },
    game.pictured && h("img", { src: url("/api/play/frame", { id: game.pictured }), alt: "A frame of the game", loading: "lazy" }),
    h("h3", {}, h("a", { href: plays }, game.name)),
    quiet([counted(game.plays, "play"), `${game.to_review} to review`, game.sheet || "no breakdown sheet"].join(" · ")),
    teamQuestion(game),
    game.sheet && h("label", { className: "check" }, flip, "Read the sheet's ODK from the other side"),
    game.problems.length > 0 && h("details", {}, h("summary", { className: "flag" }, `${counted(game.problems.length, "note")} on the sheet`), game.problems.map(quiet)));
}

export function gamesPanel() {
  const { games, faults } = state.library;
  return [
    ...faults.map((fault) => h("p", { className: "doubts" }, fault)),
    games.length > 0 && div("heading", h("h2", {}, counted(games.length, "game"))),
    div("columns three", games.map(gameCard)),
  ];
}
