// The rules and designs that film has taught, each with its clips.

import { get } from "./api.js";
import { counted, div, fill, h, quiet, select } from "./dom.js";
import { go, link, state } from "./state.js";

/** @typedef {import("./types.js").Rule} Rule */

/** @param {string} words @param {import("./types.js").Clips} clips */
const clipLinks = (words, { plays }) => plays.length > 0 &&
  h("p", { className: "evidence" }, words, plays.map((id) => h("a", { href: link("play", undefined, { id }) }, id)));

/** A rule in a coach's words, which opens to show its clips. @param {Rule} rule */
export function ruleItem(rule) {
  const seen = rule.for.count + rule.against.count;
  const here = rule.followed === undefined ? "" : rule.followed ? "Followed here. " : "Not followed here. ";
  return h("details", { className: "rule" },
    h("summary", {}, here, `${rule.words}: `, h("b", {}, seen ? `${rule.for.count} of ${seen}` : "never needed on film")),
    clipLinks("For", rule.for),
    clipLinks("Against", rule.against));
}

/** @param {import("./types.js").Decisions} decisions */
function panels({ rules, designs }) {
  const general = rules.filter(({ design }) => !design);
  const teams = [...new Set(general.map(({ team }) => team))];
  if (!teams.length && !designs.length)
    return [div("panel empty", h("h2", {}, "No rules yet"), quiet("Rules come from plays that are ok or confirmed. Confirm the plays that are in review."))];
  return [
    ...teams.map((team) => div("panel rules", h("h2", {}, team ? `${team}, where they differ` : "In any play"),
      general.filter((rule) => rule.team === team).map(ruleItem))),
    ...designs.map(({ name, team, words, clips }) => div("panel rules",
      h("h2", {}, name.replace(/^design-/, "Design ")),
      quiet([team, counted(clips.count, "play"), words].filter(Boolean).join(" · ")),
      rules.filter(({ design }) => design === name).map(ruleItem),
      clipLinks("Plays", clips))),
  ];
}

/** @param {URLSearchParams} query @returns {Promise<import("./types.js").Page>} */
export async function rulesPage(query) {
  const list = div("");
  const load = async () => fill(list, panels(await get("decisions", query)));
  await load();
  const teams = [...new Set(state.library.games.flatMap((game) => game.teams))].filter(Boolean).sort();
  let wasLearning = state.jobs.learning;
  return {
    element: div("",
      div("heading", h("h1", {}, "How they decide"),
        select("Team", [["", "All teams"], ...teams], query.get("team") ?? "", (team) => go("rules", query, { team }))),
      list),
    onLibrary: load,
    onJobs: () => {
      const finished = wasLearning && !state.jobs.learning;
      wasLearning = state.jobs.learning;
      return finished && load();
    },
  };
}
