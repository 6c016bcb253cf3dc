// The game plan against one team. The server renders all its parts, of which a tab shows one and printing shows all.

import { get, post } from "./api.js";
import { button, div, fill, h, labeled, select } from "./dom.js";
import { filterBar, withScoutedTeam } from "./filters.js";
import { reportSettings } from "./report_settings.js";
import { go, isLive, link, loadSetting, saveSetting, state } from "./state.js";

/**
 * @typedef {object} Plan
 * @property {string} html
 * @property {string} team
 * @property {string} us
 * @property {string[]} teams
 * @property {string[]} columns
 * @property {{done: boolean, job: number | null} | null} simulation null if either team has no film
 */

const TABS = { tells: "Tells", offense: "Their offense", defense: "Their defense", kicking: "Special teams", ours: "Our plays" };

class PlanPage {
  element = div("game-plan");
  tabs = h("nav", { className: "plan-tabs", role: "tablist" });
  parts = div("");
  simulator = div("row simulator");
  /** Until one has loaded, the menus still offer every team. @type {Plan} */
  plan = { html: "", team: "", us: "", teams: [...new Set(state.library.games.flatMap((game) => game.teams))], columns: [], simulation: null };

  /** @param {URLSearchParams} query */
  constructor(query) {
    this.query = query;
  }

  async open() {
    await this.load().catch((error) => fill(this.parts, h("p", { className: "doubts" }, error.message)));
    const { team, us, teams, columns } = this.plan;
    const choose = (/** @type {string} */ name) => (/** @type {string} */ value) => {
      saveSetting(name, value);
      go("plan", this.query, { [name]: value });
    };
    const settings = h("details", { className: "plan-settings", open: this.isNarrowed() },
      h("summary", {}, "Filters and settings"),
      filterBar("plan", this.query),
      div("row settings", reportSettings("plan", this.query, columns)));
    fill(this.element,
      div("heading", h("h1", {}, team ? `Game plan: ${team}` : "Game plan"),
        div("row settings",
          labeled("Their team", select("Their team", teams, team, choose("team"))),
          labeled("Our team", select("Our team", [["", "Choose ours"], ...teams], us, choose("us"))),
          button("Print the plan", () => print(), "primary"))),
      settings, this.tabs, this.parts);
  }

  isNarrowed() {
    return [...this.query.keys()].some((name) => !["team", "us", "tab"].includes(name));
  }

  async load() {
    this.plan = await get("plan", this.query);
    // The server fills its template with escaped text.
    this.parts.innerHTML = this.plan.html;
    this.parts.querySelector(".method")?.after(this.simulator);
    this.showTab(this.query.get("tab") ?? "");
    this.showSimulator();
  }

  /** @param {string} wanted */
  showTab(wanted) {
    const shown = Object.hasOwn(TABS, wanted) ? wanted : "tells";
    for (const part of this.parts.querySelectorAll("[data-tab]")) part.classList.toggle("shown", part.getAttribute("data-tab") === shown);
    fill(this.tabs, Object.entries(TABS).map(([tab, words]) =>
      h("button", { role: "tab", ariaSelected: String(tab === shown), onclick: () => this.chooseTab(tab) }, words)));
  }

  // The address keeps the tab, so that Back from a figure's plays returns to it.
  /** @param {string} tab */
  chooseTab(tab) {
    this.query.set("tab", tab);
    history.replaceState(null, "", link("plan", this.query));
    this.showTab(tab);
  }

  showSimulator(failure = "") {
    const { simulation } = this.plan;
    if (!simulation || simulation.done) return fill(this.simulator);
    if (simulation.job === null) {
      return fill(this.simulator, button("Run them in the simulator", () => this.simulate(), "primary"),
        h("span", { className: failure ? "flag" : "quiet" }, failure || "Your filmed plays against their filmed defenses"));
    }
    fill(this.simulator, "Running your plays", h("progress", { value: 0 }), button("Cancel", () => post("jobs/cancel", { downloads: [simulation.job] })));
  }

  async simulate() {
    const { job } = await post("plan/simulate", { us: this.plan.us, team: this.plan.team });
    this.plan.simulation = { done: false, job };
    this.showSimulator();
  }

  async followSimulation() {
    const { simulation } = this.plan;
    const job = state.jobs.downloads.find(({ id }) => id === simulation?.job);
    if (!simulation || !job) return;
    if (isLive(job)) return this.simulator.querySelector("progress")?.setAttribute("value", String(job.share));
    simulation.job = null;
    if (job.state === "done") await this.load();
    else this.showSimulator(job.message);
  }
}

/** @param {URLSearchParams} query @returns {Promise<import("./types.js").Page>} */
export async function planPage(query) {
  withScoutedTeam(query);
  const us = loadSetting("us", "");
  if (!query.has("us") && state.library.games.some((game) => game.teams.includes(us))) query.set("us", us);
  const page = new PlanPage(query);
  await page.open();
  return { element: page.element, onLibrary: () => page.open(), onJobs: () => page.followSimulation() };
}
