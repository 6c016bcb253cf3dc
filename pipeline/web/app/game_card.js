// One game: its name, its teams' names, and which of them is scouted.

import { change, get, post, url } from "./api.js";
import { button, counted, div, h, quiet } from "./dom.js";
import { link, saveSetting, state } from "./state.js";
import { keyedInput } from "./team_panel.js";

/** @typedef {import("./types.js").Game & {filmless?: boolean, without_film?: number}} Game */

export const TEAM_NAMES_LIST = "team-names";
const MAX_SUGGESTIONS = 3;

/** @type {Record<string, string>} */
const SWATCHES = { dark: "#23282b", white: "#fff", red: "#c22", orange: "#e71", gold: "#db2", green: "#284", blue: "#25b", purple: "#73a" };

/** A sheet that names no teams has these. @type {Record<string, string>} */
const UNNAMED = { us: "Who has the ball on the O rows?", them: "Who did they play?" };

/**
 * A color is not a team, so these are only offered: the teams that wore it in other games, and for
 * white, which every team wears, those being scouted and our own.
 * @param {Game} game
 * @param {string} color
 */
function likelyTeams(game, color) {
  const { games, our_team: ourTeam } = state.library;
  const teamIn = (/** @type {Game} */ other, /** @type {string} */ worn) => {
    const team = other.colours.indexOf(worn);
    return other.known[team] ? other.teams[team] : "";
  };
  const wearers = games.map((other) => teamIn(other, color));
  const familiar = color === "white" ? [...games.map((other) => teamIn(other, other.scouted)), ourTeam] : [];
  return [...new Set([...wearers, ...familiar])].filter((name) => name && !game.teams.includes(name)).slice(0, MAX_SUGGESTIONS);
}

/** @param {Game} game @param {number} team */
function teamRow(game, team) {
  const color = game.colours[team];
  const scout = async (/** @type {string} */ name, /** @type {object} */ more = {}) => {
    await post("game", { game: game.name, scouted: color, ...more });
    saveSetting("team", name);
  };
  // The first team that is named in a game is most often the one to scout.
  const giveName = (/** @type {string} */ name) => {
    const isScouted = game.scouted ? game.scouted === color : name && name !== state.library.our_team;
    return isScouted ? scout(name || color, { name }) : post("game", { game: game.name, color, name });
  };
  const box = keyedInput(`${game.folder_name} ${color}`, `Team in ${color}`, game.known[team] ? game.teams[team] : "", giveName,
    { maxLength: 80, placeholder: game.pictured ? `Who is in ${color}?` : UNNAMED[color] ?? `Name for "${color}"` });
  box.setAttribute("list", TEAM_NAMES_LIST);
  const swatch = h("i", { className: "swatch", title: color, hidden: !game.pictured });
  swatch.style.background = SWATCHES[color.split(" ").at(-1) ?? ""] ?? "#aaa";
  const scouted = game.scouted === color;
  const toggle = button(scouted ? "Scouting" : "Scout", () => scout(game.teams[team]), scouted ? "primary" : "", "Open the library and the reports on this team");
  toggle.ariaPressed = String(scouted);
  const suggestions = game.known[team] ? [] : likelyTeams(game, color);
  return div("game-team", swatch, box, toggle,
    suggestions.length > 0 && div("row suggestions", suggestions.map((name) => button(`${name}?`, () => giveName(name)))));
}

/** @param {Game} game */
function contents({ filmless, without_film: withoutFilm, to_review: toReview, sheet }) {
  if (filmless) return `no film · ${sheet}`;
  return [withoutFilm && `${withoutFilm} without film`, `${toReview} to review`, sheet || "no breakdown sheet"].filter(Boolean).join(" · ");
}

/** @param {Game} game */
async function removeGame({ name, plays }) {
  if (confirm(`Remove ${name} and its ${counted(plays, "play")} from the library? The sheet that you added it from is not touched.`))
    await change("remove", await get("ids", { game: name }));
}

/** @param {Game} game */
export function gameCard(game) {
  const name = keyedInput(game.folder_name, "Game's name", game.name, (rename) => post("game", { game: game.name, rename }),
    { maxLength: 80, className: "game-name", placeholder: game.folder_name });
  const flip = h("input", { type: "checkbox", checked: game.flip_odk, onchange: () => post("game", { game: game.name, flip_odk: flip.checked }) });
  const asking = !game.scouted && !game.known.includes(true);
  return h("section", { className: `panel game ${asking ? "asking" : ""}` },
    game.pictured && h("img", { src: url("/api/play/frame", { id: game.pictured }), alt: "A frame of the game", loading: "lazy" }),
    div("row", name, button("Rename", () => name.select(), "link"), game.filmless && button("Remove", () => removeGame(game), "link")),
    h("p", { className: "quiet" }, h("a", { href: link("library", undefined, { game: game.name }) }, counted(game.plays, "play")),
      ` · ${contents(game)}`),
    teamRow(game, 0),
    teamRow(game, 1),
    game.sheet && h("label", { className: "check" }, flip, game.filmless ? "Exchange the sheet's offense and defense" : "The sheet's O and D are the other team's"),
    game.problems.length > 0 && h("details", {}, h("summary", { className: "flag" }, `${counted(game.problems.length, "note")} on the sheet`), game.problems.map(quiet)));
}
