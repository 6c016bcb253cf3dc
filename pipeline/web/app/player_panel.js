// The chosen player: what he did, and the means to correct it.

import { TICK_S } from "./canvas.js";
import { JOBS, TECHNIQUES } from "./defense_words.js";
import { button, div, h, input, labeled, quiet, select, withSuggestions } from "./dom.js";
import { nameBox } from "./player_name.js";
import { isOffensiveLineman } from "./roles.js";
import { ruleItem } from "./rules_page.js";
import { state } from "./state.js";
import { roleWords } from "./words.js";

/** @typedef {import("./review.js").Review} Review @typedef {import("./types.js").Player} Player */

const MPH_PER_YD_PER_S = 3600 / 1760;
const ROUTES = ["go", "hitch", "flat", "out", "cross", "post", "in", "slant", "angle", "corner", "screen", "wheel", "block"];

/** @param {import("./types.js").SkillStep} step */
function skillLine({ depth, words, goal, achieved_s }) {
  const line = h("li", { title: goal }, h("span", {}, words), h("small", {}, `${achieved_s.toFixed(1)} s`));
  line.style.setProperty("--depth", String(depth));
  return line;
}

/** @param {Review} review @param {Player} player */
function defenderForm(review, player) {
  /** @type {(name: string, fix: string, choices: [string, string][], value: string) => HTMLElement} */
  const menu = (name, fix, choices, value) =>
    labeled(name, select(name, [["", "–"], ...choices], value, (chosen) => review.correct({ fix, player: player.id, value: chosen })));
  const receivers = review.play.players.filter(({ side, role }) => side === "offense" && role !== "QB" && !isOffensiveLineman(role));
  return div("form thirds",
    menu("Technique", "technique", TECHNIQUES, player.technique),
    menu("Job", "job", JOBS, player.job),
    player.job === "man" && labeled("Man on", select("Man on", receivers.map(({ role }) => role), player.job_target,
      (other) => review.correct({ fix: "job", player: player.id, value: "man", other }))));
}

/** @param {Review} review @param {Player} player @param {import("./types.js").SkillStep[]} skills @param {import("./types.js").Rule[]} rules */
export function playerPanel(review, player, skills, rules) {
  const { play, swapping } = review;
  const set = (/** @type {string} */ fix) => (/** @type {string} */ value) => review.correct({ fix, player: player.id, value });
  const { offense, defense } = state.vocabulary.roles;
  const early = review.playback.time_s <= (play.snap_s ?? -1) + TICK_S;
  const depth = player.route && player.route_depth !== null ? `${player.route} at ${Math.round(player.route_depth)} yd` : "";
  const speed = `top speed ${(player.top_speed * MPH_PER_YD_PER_S).toFixed(1)} mph`;
  return [
    div("row", h("h2", { className: "grow" }, player.role || player.id, player.jersey && ` #${player.jersey}`),
      button("✕", () => review.pick(""), "", "Close (Esc)")),
    quiet([player.role && roleWords(player.role), depth, speed].filter(Boolean).join(" · ")),
    div("row",
      button("Not a player", () => review.removePlayer(), "", "X"),
      button("Swap with…", () => review.startSwap(), swapping ? "primary" : "", "W"),
      player.side === "offense" && player.id !== play.ball_player && button("He gets the ball", () => set("carrier")(""))),
    swapping && h("p", { className: "doubts" }, `Click the other player. They exchange ${early ? "roles" : "paths, from where they crossed"}.`),
    div("form thirds",
      labeled("Role", select("Role", [...offense, ...defense], player.role, set("role"))),
      labeled("Route", withSuggestions(input("Route", player.route, set("route"), { disabled: player.side !== "offense" }), [...new Set([...ROUTES, ...state.library.routes])])),
      labeled("Jersey", input("Jersey", player.jersey ?? "", set("jersey"), { inputMode: "numeric" }))),
    nameBox(play, player),
    player.side === "defense" && defenderForm(review, player),
    h("ul", { className: "skills" }, skills.map(skillLine)),
    ...rules.map(ruleItem),
  ];
}
