import { COVERAGES, FRONTS } from "./defense_words.js";
import { div, h, input, select, withSuggestions } from "./dom.js";
import { go, link, loadSetting, saveSetting, state } from "./state.js";

/** The teams that games have been marked as scouting, and then the others. */
function teams() {
  const { games } = state.library;
  const scouted = games.filter((game) => game.scouted).map((game) => game.teams[game.colours.indexOf(game.scouted)]);
  return [...new Set([...scouted.filter(Boolean), ...games.flatMap((game) => game.teams).sort()])];
}

/** With the team being scouted, unless the address makes a choice of its own. @param {URLSearchParams} query */
export function withScoutedTeam(query) {
  const first = state.library.games.some((game) => game.scouted) ? teams()[0] : "";
  const team = loadSetting("team", first);
  if (team) saveSetting("team", team); // so that naming another does not change the page
  if (!query.has("team") && !query.has("figure") && teams().includes(team)) query.set("team", team);
  return query;
}

/** @param {string} page @param {URLSearchParams} query @param {Node[]} more */
export function filterBar(page, query, ...more) {
  const choose = (/** @type {string} */ name) => (/** @type {string} */ value) => {
    if (name === "team") saveSetting("team", value);
    go(page, query, { [name]: value, offset: "" });
  };
  /** @type {[string, string, (string | [string, string])[]][]} */
  const menus = [
    ["team", "Offense", teams()],
    ["game", "Game", state.library.games.map((game) => game.name)],
    ["down", "Down", [["1", "1st"], ["2", "2nd"], ["3", "3rd"], ["4", "4th"]]],
    ["distance", "Distance", [["short", "0–3"], ["medium", "4–6"], ["long", "7+"]]],
    ["zone", "Zone", ["backed-up", "own", "opponent", "red", "goal-line"]],
    ["hash", "Hash", ["left", "middle", "right"]],
    ["type", "Type", ["run", "pass", "kick"]],
    ["route", "Route", state.library.routes],
    ["defensive_front", "Front", FRONTS],
    ["coverage", "Coverage", ["man", "zone", ...COVERAGES]],
    ["blitz", "Blitz", [["yes", "blitz"], ["no", "no blitz"]]],
    ["status", "Status", ["review", "ok", "skipped"]],
  ];
  const figure = query.get("figure");
  return div(
    "filters",
    menus.map(([name, words, choices]) => {
      const menu = select(words, [["", words], ...choices], query.get(name) ?? "", choose(name));
      menu.classList.toggle("chosen", query.has(name));
      return menu;
    }),
    withSuggestions(input("Formation filter", query.get("formation"), choose("formation"), { placeholder: "Formation" }),
      ["gun", "pistol", "trips", "bunch", "empty"]),
    figure && h("a", { className: "chip", href: link(page, query, { figure: "", offset: "" }) }, `${figure} ✕`),
    more,
  );
}
