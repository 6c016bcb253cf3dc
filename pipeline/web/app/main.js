// Shows the page that the address names, and passes key presses and the server's progress to it.

import { get } from "./api.js";
import { counted, div, fill, h, toast } from "./dom.js";
import { planPage } from "./plan_page.js";
import { cardsPage } from "./cards_page.js";
import { playlistsPage } from "./playlists_page.js";
import { filmPage } from "./film_page.js";
import { libraryPage } from "./library_page.js";
import { playPage } from "./play_page.js";
import { practicePage } from "./practice_page.js";
import { rulesPage } from "./rules_page.js";
import { scoutingPage } from "./scouting_page.js";
import { isLive, state } from "./state.js";
import { exportPage } from "./export_page.js";
import { uploads } from "./uploads.js";

/** @typedef {import("./types.js").Page} Page */

const POLL_MS = 700;

/** @type {Record<string, (query: URLSearchParams) => Page | Promise<Page>>} */
const PAGES = {
  film: filmPage, library: libraryPage, play: playPage, playlists: playlistsPage, scouting: scoutingPage, plan: planPage, cards: cardsPage,
  export: exportPage, rules: rulesPage, practice: practicePage,
  "take-away": exportPage, // its address in earlier releases
};

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const activity = /** @type {HTMLElement} */ (document.getElementById("activity"));
/** @type {Page | undefined} */
let page;
let visits = 0;

/** @param {string} name @param {URLSearchParams} query @returns {Promise<Page>} */
async function open(name, query) {
  try {
    return await PAGES[name](query);
  } catch (error) {
    const message = /** @type {Error} */ (error).message;
    return { element: div("panel empty", h("h2", {}, message), h("a", { href: "#/library" }, "Back to the library")) };
  }
}

async function show() {
  const [path, query] = location.hash.slice(2).split("?");
  const name = Object.hasOwn(PAGES, path) ? path : state.library.plays ? "library" : "film";
  const visit = ++visits;
  page?.onClose?.();
  page = undefined;
  main.ariaBusy = "true";
  const opened = await open(name, new URLSearchParams(query));
  if (visit !== visits) return opened.onClose?.();
  main.ariaBusy = null;
  page = opened;
  fill(main, opened.element);
  scrollTo(0, 0);
  // A tab that kept the focus would take the page's Enter.
  /** @type {HTMLElement | null} */ (document.querySelector(".bar a:focus"))?.blur();
  for (const tab of document.querySelectorAll(".bar nav a"))
    tab.ariaCurrent = tab.getAttribute("href") === `#/${name === "play" ? "library" : name}` ? "page" : null;
}

async function poll() {
  try {
    state.jobs = await get("jobs");
    const left = state.jobs.film.filter(isLive).length + uploads.filter(isLive).length;
    fill(activity, left ? `Reading film: ${counted(left, "file")} to go` : state.jobs.learning && "Learning skills");
    page?.onJobs?.();
    if (state.jobs.version !== state.library.version) {
      state.library = await get("library");
      await page?.onLibrary?.();
    }
  } catch {
    fill(activity, "Not connected");
  }
  setTimeout(poll, POLL_MS);
}

addEventListener("keydown", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  const typing = target.matches("input:not([type=checkbox], [type=range]), select, textarea, dialog *");
  const pressing = event.key === "Enter" && target.matches("button, a");
  const action = page?.keys?.[event.key.length === 1 ? event.key.toLowerCase() : event.key];
  if (!action || typing || pressing || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  // C confirms and goes on, so holding it down would confirm plays that nobody has watched.
  if (!(event.repeat && event.key.toLowerCase() === "c")) action();
});
addEventListener("unhandledrejection", (event) => toast(event.reason.message, "failed"));
addEventListener("hashchange", show);
// A file that misses the drop zone would otherwise open in place of the app.
for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());

history.replaceState(null, "", `/${location.hash}`); // the token is in a cookie by now
await show();
poll();
