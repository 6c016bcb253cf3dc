import { get } from "./api.js";
import { button, div, h, input, labeled } from "./dom.js";
import { filterBar, withScoutedTeam } from "./filters.js";
import { go } from "./state.js";

/** @param {URLSearchParams} query @returns {Promise<import("./types.js").Page>} */
export async function scoutingPage(query) {
  const report = div("");
  // The server fills its template with escaped text, as it does for the static report.
  const load = async () => (report.innerHTML = (await get("scouting", query)).html);
  withScoutedTeam(query);
  await load().catch((error) => report.append(h("p", { className: "doubts" }, error.message)));
  const buckets = (/** @type {string} */ name, /** @type {string} */ words, /** @type {string} */ usual) =>
    labeled(words, input(words, query.get(name) ?? usual, (text) => go("scouting", query, { [name]: text.replaceAll(" ", "") })));
  return {
    element: div("",
      div("heading", h("h1", {}, query.has("team") ? `${query.get("team")} on offense` : "All offenses"),
        div("row settings", buckets("distances", "Distance buckets end at", "3,6,10"), buckets("zones", "Zones end at yards to goal", "5,20,49,89"),
          button("Print", () => print()))),
      filterBar("scouting", query),
      report),
    onLibrary: load,
  };
}
