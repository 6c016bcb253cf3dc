// The rules and designs that film has taught, each with its clips.

import { get } from "./api.js";
import { counted, div, fill, h, quiet, select } from "./dom.js";
import { go, link, state } from "./state.js";

/** @typedef {import("./types.js").Rule} Rule */
/** @typedef {import("./types.js").Decisions["designs"][number] & {title: string}} Design */

/** @param {string} words @param {import("./types.js").Clips} clips */
const clipLinks = (words, { plays }) => plays.length > 0 &&
  h("p", { className: "evidence" }, words, plays.map((id, i) => h("a", { href: link("play", undefined, { id }), title: id }, `clip ${i + 1}`)));

/** A rule in a coach's words, which opens to show its clips. @param {Rule} rule */
export function ruleItem(rule) {
  const seen = rule.for.count + rule.against.count;
  const here = rule.followed === undefined ? "" : rule.followed ? "Followed here. " : "Not followed here. ";
  return h("details", { className: "rule" },
    h("summary", {}, here, `${rule.words}: `, h("b", {}, seen ? `${rule.for.count} of ${seen}` : "never needed on film")),
    clipLinks("It held in", rule.for),
    clipLinks("It did not in", rule.against));
}

/** @param {{rules: Rule[], designs: Design[]}} decisions */
function panels({ rules, designs }) {
  const general = rules.filter(({ design }) => !design);
  const teams = [...new Set(general.map(({ team }) => team))];
  if (!teams.length && !designs.length)
    return [div("panel empty", h("h2", {}, "No rules yet"), quiet("Rules are learned from plays that need no review. Confirm some plays in the library."))];
  return [
    ...teams.map((team) => div("panel rules", h("h2", {}, team ? `${team}, where they differ` : "Any team, in any play"),
      general.filter((rule) => rule.team === team).map(ruleItem))),
    ...designs.map(({ name, title, team, words, clips }) => div("panel rules",
      h("h2", {}, title),
      quiet([team, counted(clips.count, "play"), words].filter(Boolean).join(" · ")),
      rules.filter(({ design }) => design === name).map(ruleItem),
      clipLinks("Watch", clips))),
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
      quiet("What players did most often on film when they had a choice, and the plays that each team ran more than once. Open a rule to watch its clips."),
      list),
    onLibrary: load,
    onJobs: () => {
      const finished = wasLearning && !state.jobs.learning;
      wasLearning = state.jobs.learning;
      return finished && load();
    },
  };
}
