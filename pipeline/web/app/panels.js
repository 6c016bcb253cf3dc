// What is known of a play and of its chosen player. Each fact is also the way to correct it.

import { TICK_S } from "./canvas.js";
import { button, div, h, input, labelled, quiet, select, suggesting } from "./dom.js";
import { downEdits, downText } from "./library_page.js";
import { state } from "./state.js";

/** @typedef {import("./play_page.js").Review} Review */

const MPH_PER_YD_PER_S = 3600 / 1760;
const OUTCOMES = ["rush", "complete", "incomplete", "interception", "sack", "scramble"];
const ROUTES = ["go", "hitch", "flat", "out", "cross", "post", "in", "slant", "angle", "corner", "screen", "wheel", "block"];

/** @param {import("./types.js").SkillStep} step */
function skillLine({ depth, words, goal, achieved_s }) {
  const line = h("li", { title: goal }, h("span", {}, words), h("small", {}, `${achieved_s.toFixed(1)} s`));
  line.style.setProperty("--depth", String(depth));
  return line;
}

/** @param {Review} review @param {import("./types.js").SkillStep[]} skills */
export function playerPanel(review, skills) {
  const { play, chosen, swapping } = review;
  const atSnap = Math.max(0, Math.round(((play.snap_s ?? 0) - play.first_tick_s) / TICK_S));
  const leftToRight = [...play.players].sort((a, b) => a.path[atSnap][0] - b.path[atSnap][0]);
  const roster = div("roster", ["offense", "defense", ""].flatMap((side) => leftToRight.filter((player) => player.side === side))
    .map(({ id, role, side }) => button(role || id, () => review.pick(id), id === chosen ? "primary" : side)));
  const player = play.players.find(({ id }) => id === chosen);
  if (!player) return [quiet(play.players.length ? "Click a player to see or correct him." : "No players were tracked."), roster];

  const set = (/** @type {string} */ fix) => (/** @type {string} */ value) => review.correct({ fix, player: player.id, value });
  const { offense, defense } = state.vocabulary.roles;
  const early = review.transport.time_s <= (play.snap_s ?? -1) + TICK_S;
  const depth = player.route && player.route_depth !== null ? `${player.route} at ${Math.round(player.route_depth)} yd · ` : "";
  return [
    roster,
    h("h2", {}, player.role || player.id, player.jersey && ` #${player.jersey}`),
    quiet(`${depth}top speed ${(player.top_speed * MPH_PER_YD_PER_S).toFixed(1)} mph`),
    h("ul", { className: "skills" }, skills.map(skillLine)),
    div("form thirds",
      labelled("Role", select("Role", [...offense, ...defense], player.role, set("role"))),
      labelled("Route", suggesting(input("Route", player.route, set("route"), { disabled: player.side !== "offense" }), [...new Set([...ROUTES, ...state.library.routes])])),
      labelled("Jersey", input("Jersey", player.jersey ?? "", set("jersey"), { inputMode: "numeric" }))),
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
    h("dl", { className: "facts" }, shown.map(([name, value]) => div("", h("dt", {}, name), h("dd", {}, value)))),
    div("form",
      labelled("Formation", input("Formation", play.formation, set("formation"))),
      labelled("Call", input("Call", play.call, set("call")))),
    div("form thirds",
      labelled("Down", input("Down and distance", downText(play), (text) => review.correct(...downEdits(text)), { placeholder: "3 & 7" })),
      labelled("Yards to goal", input("Yards to goal", play.yards_to_goal && Math.round(play.yards_to_goal), set("line"), { inputMode: "numeric" })),
      labelled("Going", select("Direction", ["left", "right"], play.direction, set("direction")))),
    div("form",
      labelled("Result", select("Result", OUTCOMES, play.outcome, set("outcome"))),
      labelled("Mark", select("Mark", [["", "none"], "fumble", "penalty", "no-play", "kick"], play.mark, set("mark")))),
    div("row",
      play.players.length > 0 && button("Snap is now", () => set("snap")(review.transport.time_s.toFixed(2))),
      !play.from_table && button("Place the field…", () => review.clickPoints())),
    play.corrections.length > 0 && div("history",
      h("ul", { className: "grow" }, play.corrections.map((words) => h("li", {}, words))),
      button("Undo", () => review.undo(), "", "Z")),
  ];
}
