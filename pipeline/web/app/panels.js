// The facts of a play and of its chosen player, each in a control that corrects it.

import { TICK_S } from "./canvas.js";
import { CORNERS, COVERAGES, FRONTS, JOBS, SHELLS, TECHNIQUES } from "./defense_words.js";
import { button, div, h, input, labeled, quiet, select, withSuggestions } from "./dom.js";
import { downEdits, downText } from "./library_page.js";
import { ruleItem } from "./rules_page.js";
import { state } from "./state.js";

/** @typedef {import("./review.js").Review} Review */

const MPH_PER_YD_PER_S = 3600 / 1760;
const OUTCOMES = ["rush", "complete", "incomplete", "interception", "sack", "scramble"];
const ROUTES = ["go", "hitch", "flat", "out", "cross", "post", "in", "slant", "angle", "corner", "screen", "wheel", "block"];

/** @param {import("./types.js").SkillStep} step */
function skillLine({ depth, words, goal, achieved_s }) {
  const line = h("li", { title: goal }, h("span", {}, words), h("small", {}, `${achieved_s.toFixed(1)} s`));
  line.style.setProperty("--depth", String(depth));
  return line;
}

/** A menu for a fact of the defense. Its blank leaves the fact to labeling.
 * @param {string} name @param {[string, string][]} choices @param {string} value @param {(value: string) => unknown} choose */
function defenseMenu(name, choices, value, choose) {
  return labeled(name, select(name, [["", "–"], ...choices], value, choose));
}

/** @param {Review} review @param {import("./types.js").Player} player */
function defenderForm(review, player) {
  const set = (/** @type {string} */ fix) => (/** @type {string} */ value) => review.correct({ fix, player: player.id, value });
  const receivers = review.play.players.filter(({ side, role }) => side === "offense" && !/^(QB|C|[LR][GT])$/.test(role));
  return div("form thirds",
    defenseMenu("Technique", TECHNIQUES, player.technique, set("technique")),
    defenseMenu("Job", JOBS, player.job, set("job")),
    player.job === "man" && labeled("Man on", select("Man on", receivers.map(({ role }) => role), player.job_target,
      (other) => review.correct({ fix: "job", player: player.id, value: "man", other }))));
}

/** @param {Review} review */
function defenseForm(review) {
  const { front, box, shell, corners, blitz, coverage } = review.play.defense;
  const set = (/** @type {string} */ fix) => (/** @type {string} */ value) => review.correct({ fix, value });
  return box !== null && div("form thirds",
    defenseMenu("Front", FRONTS, front, set("front")),
    labeled("Box", input("Box", String(box), set("box"), { inputMode: "numeric" })),
    defenseMenu("Shell", SHELLS, shell, set("shell")),
    defenseMenu("Corners", CORNERS, corners, set("corners")),
    defenseMenu("Blitz", [["yes", "yes"], ["no", "no"]], blitz === null ? "" : blitz ? "yes" : "no", set("blitz")),
    defenseMenu("Coverage", COVERAGES, coverage, set("coverage")));
}

/** @param {Review} review @param {import("./types.js").SkillStep[]} skills @param {import("./types.js").Rule[]} rules */
export function playerPanel(review, skills, rules) {
  const { play, chosen, swapping } = review;
  const atSnap = Math.max(0, Math.round(((play.snap_s ?? 0) - play.first_tick_s) / TICK_S));
  const leftToRight = [...play.players].sort((a, b) => a.path[atSnap][0] - b.path[atSnap][0]);
  const roster = div("roster", ["offense", "defense", ""].flatMap((side) => leftToRight.filter((player) => player.side === side))
    .map(({ id, role, side }) => button(role || id, () => review.pick(id), id === chosen ? "primary" : side)));
  const player = play.players.find(({ id }) => id === chosen);
  if (!player) return [quiet(play.players.length ? "Click a player to see or correct him." : "No players were tracked."), roster];

  const set = (/** @type {string} */ fix) => (/** @type {string} */ value) => review.correct({ fix, player: player.id, value });
  const { offense, defense } = state.vocabulary.roles;
  const early = review.playback.time_s <= (play.snap_s ?? -1) + TICK_S;
  const depth = player.route && player.route_depth !== null ? `${player.route} at ${Math.round(player.route_depth)} yd · ` : "";
  return [
    roster,
    h("h2", {}, player.role || player.id, player.jersey && ` #${player.jersey}`),
    quiet(`${depth}top speed ${(player.top_speed * MPH_PER_YD_PER_S).toFixed(1)} mph`),
    h("ul", { className: "skills" }, skills.map(skillLine)),
    ...rules.map(ruleItem),
    div("form thirds",
      labeled("Role", select("Role", [...offense, ...defense], player.role, set("role"))),
      labeled("Route", withSuggestions(input("Route", player.route, set("route"), { disabled: player.side !== "offense" }), [...new Set([...ROUTES, ...state.library.routes])])),
      labeled("Jersey", input("Jersey", player.jersey ?? "", set("jersey"), { inputMode: "numeric" }))),
    player.side === "defense" && defenderForm(review, player),
    div("row", button("Swap with…", () => review.startSwap(), swapping ? "primary" : "", "W"),
      player.side === "offense" && player.id !== play.ball_player && button("He gets the ball", () => set("carrier")(""))),
    swapping && h("p", { className: "doubts" }, `Click the other player. They exchange ${early ? "roles" : "paths, from where they crossed"}.`),
  ];
}

/** @param {Review} review */
export function playPanel(review) {
  const { play } = review;
  const set = (/** @type {string} */ fix) => (/** @type {string} */ value) => review.correct({ fix, value });
  const shown = play.facts.filter(([name]) => name !== "Down" && name !== "Formation");
  return [
    play.note && h("ul", { className: "doubts" }, play.note.split("; ").map((doubt) => h("li", {}, doubt))),
    play.alternative && div("row", button(`Make it ${play.alternative.fix === "gain" ? `${play.alternative.value} yd` : play.alternative.value}`,
      () => review.takeAlternative(), "", "F")),
    h("dl", { className: "facts" }, shown.map(([name, value]) => div("", h("dt", {}, name), h("dd", {}, value)))),
    div("form",
      labeled("Formation", input("Formation", play.formation, set("formation"))),
      labeled("Call", input("Call", play.call, set("call")))),
    div("form thirds",
      labeled("Down", input("Down and distance", downText(play), (text) => review.correct(...downEdits(text)), { placeholder: "3 & 7" })),
      labeled("Yards to goal", input("Yards to goal", play.yards_to_goal && Math.round(play.yards_to_goal), set("line"), { inputMode: "numeric" })),
      labeled("Going", select("Direction", ["left", "right"], play.direction, set("direction")))),
    div("form thirds",
      labeled("Result", select("Result", OUTCOMES, play.outcome, set("outcome"))),
      labeled("Gain", input("Gain", play.gain === null ? "" : String(Math.round(play.gain)), set("gain"))),
      labeled("Mark", select("Mark", [["", "none"], "fumble", "penalty", "no-play", "kick"], play.mark, set("mark")))),
    defenseForm(review),
    div("row",
      play.players.length > 0 && button("Snap is now", () => set("snap")(review.playback.time_s.toFixed(2))),
      !play.from_table && button("Place the field…", () => review.clickPoints())),
    play.corrections.length > 0 && div("history",
      h("ul", { className: "grow" }, play.corrections.map((words) => h("li", {}, words))),
      button("Undo", () => review.undo(), "", "Z")),
  ];
}
