// Downloads of the selected plays, of a playlist, or of the plays that some filters choose.

import { get, post, url } from "./api.js";
import { counted, div, fill, gameAndNumber, h, select } from "./dom.js";
import { jobRow } from "./film_page.js";
import { filterBar } from "./filters.js";
import { situationText } from "./row_text.js";
import { postAboutPlays } from "./sequence.js";
import { go, loadSetting, saveSetting, state } from "./state.js";
import { selectedPlays } from "./selected_plays.js";

/**
 * @typedef {{count: number, games: number, in_cut_up: number, first_in_cut_up: import("./types.js").Row[], row_only: number,
 *   confirmed: number, corrected: number, unwatched: number}} Summary
 */

const JOBS_SHOWN = 4;
/** @type {Record<string, string>} */
const NAMES = { "cut-up": "Cut-up video", sheets: "Sheets for Hudl", tables: "Tables", rush: "Rush playbook" };

/** The downloads that are being made. One that was asked for here is saved as soon as it is ready. */
class Downloads {
  element = h("ul", { className: "panel jobs" });
  /** @type {Set<number>} */
  wanted = new Set();

  /** @param {string} kind @param {URLSearchParams} query */
  async start(kind, query) {
    this.wanted.add((await postAboutPlays("downloads", query, { kind, guesses: loadSetting("guesses", false) })).job);
  }

  draw() {
    if (this.element.matches(":active")) return;
    const downloads = state.jobs.downloads.filter(({ name }) => name in NAMES); // other pages use this queue too
    this.element.hidden = !downloads.length;
    fill(this.element, downloads.slice(-JOBS_SHOWN).map((job) => {
      const save = job.state === "done" && h("a", { href: url("/api/download", { job: job.id }), download: "" }, "Save");
      if (save && this.wanted.delete(job.id)) save.click();
      return jobRow({ ...job, name: NAMES[job.name] }, "making", () => post("jobs/cancel", { downloads: [job.id] }), save);
    }));
  }
}

/** The menu of what to export. @param {URLSearchParams} query @param {{name: string}[]} playlists */
function sourceMenu(query, playlists) {
  /** @type {[string, string][]} */
  const sources = [["from=filters", "Plays by filter"]];
  if (selectedPlays().length || query.get("from") === "selected") sources.push(["from=selected", "The selected plays"]);
  const ofPlaylist = (/** @type {string} */ playlist) => String(new URLSearchParams({ playlist }));
  for (const { name } of playlists) sources.push([ofPlaylist(name), `Playlist: ${name}`]);
  const playlist = query.get("playlist");
  return select("Plays to export", sources, playlist ? ofPlaylist(playlist) : `from=${query.get("from")}`, (source) => go("export", new URLSearchParams(source)));
}

/** Which plays these are, and the order of their cut-up. @param {URLSearchParams} query @param {number} count */
function describe(query, count) {
  if (query.has("playlist")) return { title: `the ${counted(count, "play")} of ${query.get("playlist")}`, order: "in the playlist's order, with its notes" };
  if (query.get("from") === "selected") return { title: `the ${counted(count, "selected play")}`, order: "in the order that you selected them" };
  const filtered = [...query.keys()].some((name) => name !== "from" && name !== "sort");
  return {
    title: filtered ? `the ${counted(count, "play")} that these filters show` : `all ${counted(count, "play")}`,
    order: query.has("sort") ? "as the library had them sorted" : "in game order",
  };
}

/** @param {Summary} summary */
function guessesChoice({ confirmed, corrected, unwatched }) {
  const choice = (/** @type {boolean} */ guesses, /** @type {string} */ words) => h("label", { className: "choice" },
    h("input", { type: "radio", name: "guesses", checked: loadSetting("guesses", false) === guesses, onchange: () => saveSetting("guesses", guesses) }), words);
  return [
    h("p", { className: "checks" }, h("span", { className: "status confirmed" }, `${confirmed} confirmed`),
      h("span", { className: "status" }, `${corrected} corrected`), h("span", { className: "status review" }, `${unwatched} unwatched`)),
    choice(false, "Only what you typed or confirmed"),
    choice(true, "Also filmroom's guesses, in blank cells"),
  ];
}

/** @param {URLSearchParams} query @param {Summary} summary @param {Downloads} downloads */
function offers(query, summary, downloads) {
  const { count, games, in_cut_up: filmed, first_in_cut_up: first, row_only: rows } = summary;
  /** @param {string} kind @param {string} action @param {boolean} possible @param {import("./dom.js").Child[]} about */
  const offer = (kind, action, possible, ...about) => h("section", { className: "panel" }, h("h2", {}, NAMES[kind]), about,
    h("button", { type: "button", className: "primary", disabled: !possible, onclick: () => downloads.start(kind, query) }, action));
  const say = (/** @type {string} */ text) => h("p", {}, text);
  return [
    offer("cut-up", "Make the cut-up", filmed > 0,
      say(filmed ? `${counted(filmed, "play")} in one MP4, ${describe(query, count).order}. Each has a caption.` : "None of these plays has film."),
      h("ol", {}, first.map((row) => h("li", {}, gameAndNumber(row), " ", h("small", {}, [situationText(row), row.call].filter(Boolean).join(" · "))))),
      filmed > first.length && h("small", {}, `and ${(filmed - first.length).toLocaleString("en")} more.`),
      filmed > 0 && filmed < count && h("small", {}, `Left out: ${(count - filmed).toLocaleString("en")} with no film, or with no play on it.`)),
    offer("sheets", "Make the sheets", count > 0,
      say(`The whole sheet of ${games === 1 ? "their game" : `each of ${counted(games, "game")}`} as CSV and XLSX, with these plays filled in. Your corrections replace its cells.`),
      ...guessesChoice(summary),
      h("small", {}, "The column FILMROOM CHECK says which plays you confirmed.", rows > 0 && ` ${counted(rows, "row")} with no film will go back unchanged.`)),
    offer("tables", "Make the tables", count > 0, say("Plays, players and tracks as CSV, for a spreadsheet or an analyst.")),
    offer("rush", "Make the playbook", count > rows, say("Each play for eight men, with the skills that were learned from film, for the Rush simulator.")),
  ];
}

/** @param {URLSearchParams} query @returns {Promise<import("./types.js").Page>} */
export async function exportPage(query) {
  if (!query.has("from") && !query.has("playlist")) query.set("from", !String(query) && selectedPlays().length ? "selected" : "filters");
  const downloads = new Downloads();
  const title = h("h1", {}, "Export");
  const body = div("downloads");
  const load = async () => {
    /** @type {Summary} */
    const summary = await postAboutPlays("downloads/summary", query);
    fill(title, `Export ${describe(query, summary.count).title}`);
    fill(body, offers(query, summary, downloads));
  };
  const tryToLoad = () => load().catch((error) => fill(body, h("p", { className: "doubts" }, error.message)));
  const [{ playlists }] = await Promise.all([get("playlists"), tryToLoad()]);
  downloads.draw();
  return {
    element: div("",
      div("heading", title, sourceMenu(query, playlists)),
      query.get("from") === "filters" && filterBar("export", query),
      body,
      downloads.element),
    onJobs: () => downloads.draw(),
    onLibrary: tryToLoad,
  };
}
