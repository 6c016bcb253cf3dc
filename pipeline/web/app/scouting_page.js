// The scouting report on an offense.

import { get } from "./api.js";
import { button, div, h } from "./dom.js";
import { filterBar, withScoutedTeam } from "./filters.js";
import { reportSettings } from "./report_settings.js";

/** @param {URLSearchParams} query @returns {Promise<import("./types.js").Page>} */
export async function scoutingPage(query) {
  const report = div("");
  /** @type {string[]} */
  let columns = [];
  const load = async () => {
    const reply = await get("scouting", query);
    // The server fills its template with escaped text, as it does for the static report.
    report.innerHTML = reply.html;
    columns = reply.columns;
  };
  withScoutedTeam(query);
  await load().catch((error) => report.append(h("p", { className: "doubts" }, error.message)));
  return {
    element: div("",
      div("heading", h("h1", { className: "part" }, query.has("team") ? `${query.get("team")} on offense` : "All offenses"),
        div("row settings", reportSettings("scouting", query, columns), button("Print", () => print()))),
      filterBar("scouting", query),
      report),
    onLibrary: load,
  };
}
