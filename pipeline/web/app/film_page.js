// Add film: the drop zone, the running jobs, and the games.

import { post } from "./api.js";
import { button, counted, div, fill, h, input, labeled, quiet, select, withSuggestions } from "./dom.js";
import { GamesPanel } from "./games.js";
import { isLive, loadSetting, saveSetting, state } from "./state.js";
import { addUploads, cancelUploads, filesUnder, replaceWith, uploads } from "./uploads.js";

/** @type {[string, string][]} */
const FIELDS = [["nfhs", "High school"], ["ncaa", "College"], ["nfl", "NFL"], ["cfl", "Canadian"],
  ["nfhs8", "Eight-man, 80 × 40"], ["nfhs100x40", "Eight-man, 100 × 40"], ["", "Not sure (slower)"]];
/** @type {[string, string][]} */
const PLAYERS = [["", "The usual number"], ["8", "8"], ["9", "9"], ["11", "11"], ["12", "12"]];

const CARD_FOLDERS = /(^|\/)((private\/)?(avchd|bdmv|m4root|xdroot)|dcim)(\/.*)?$/i;
const ANGLE_FOLDER = /(?:^|\/)(wide|side ?line|tight|end[ _-]?zone|(?:angle|cam|camera) ?\d)$/i;

/**
 * A camera's card, and a folder for each angle, belong to the game whose folder holds them. The angle
 * goes into the file's name.
 * @param {{file: File, folder: string}} dropped
 */
function inGameFolder({ file, folder }) {
  const outside = folder.replace(CARD_FOLDERS, "");
  const angle = ANGLE_FOLDER.exec(outside);
  if (!angle) return { file, folder: outside };
  return { file: new File([file], `${angle[1]} - ${file.name}`), folder: outside.slice(0, angle.index) };
}

/** A game that has been renamed still keeps its files in the folder of its first name. @param {string} name */
const folderOfGame = (name) => state.library.games.find((game) => game.name.toLowerCase() === name.toLowerCase())?.folder_name ?? name;

/** @param {Event} event */
function checkGameName({ target }) {
  const box = /** @type {HTMLInputElement} */ (target);
  box.setCustomValidity(/^\.|[/\\]/.test(folderOfGame(box.value.trim())) ? "A new game's name cannot have a slash, or start with a period." : "");
}

/** Sheets that come alone suggest their game's name, unless Hudl named them. @param {string[]} names */
function nameOfSheets(names) {
  const extension = /\.(csv|xlsx)$/i;
  return names.every((name) => extension.test(name)) && !/^PlaylistData/i.test(names[0]) ? names[0].replace(extension, "") : "";
}

/** @param {{file: File, folder: string}[]} dropped @param {HTMLElement} place */
function askForGames(dropped, place) {
  const files = dropped.filter(({ file, folder }) => !/(^|\/)(\.|~\$|__MACOSX)/.test(`${folder}/${file.name}`)).map(inGameFolder);
  const folders = [...new Set(files.map(({ folder }) => folder))];
  const lastPart = (/** @type {string} */ folder) => folder.split("/").at(-1) ?? "";
  const boxes = folders.map((folder) => {
    const unique = folders.filter((other) => lastPart(other) === lastPart(folder)).length === 1;
    const name = unique ? lastPart(folder) : folder.replaceAll("/", " ");
    return input("Game", name || nameOfSheets(files.filter((file) => file.folder === folder).map(({ file }) => file.name)), () => {}, { required: true, placeholder: "Week 3 at Central", oninput: checkGameName });
  });
  const field = select("Field", FIELDS, loadSetting("field", ""), (code) => saveSetting("field", code));
  const players = select("Players a side", PLAYERS, loadSetting("players", ""), (count) => saveSetting("players", count));
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    addUploads(files.map(({ file, folder }) => ({ file, game: folderOfGame(boxes[folders.indexOf(folder)].value.trim()),
      field: field.value, players: players.value })));
    fill(place);
  };
  const names = state.library.games.map((game) => game.name);
  fill(place, files.length > 0 && h("form", { className: "row", onsubmit },
    folders.map((folder, i) => labeled(`Game of ${counted(files.filter((file) => file.folder === folder).length, "file")}`,
      withSuggestions(boxes[i], names))),
    labeled("Field", field),
    labeled("Players on a side", players),
    h("button", { className: "primary" }, `Add ${counted(files.length, "file")}`),
    button("Never mind", () => fill(place))));
  boxes[0]?.focus();
}

function dropZone() {
  const question = div("question");
  const chooser = (/** @type {string} */ words, /** @type {boolean} */ webkitdirectory) => {
    const box = h("input", { type: "file", multiple: true, webkitdirectory, hidden: true });
    box.onchange = () => {
      askForGames([...(box.files ?? [])].map((file) => ({ file, folder: file.webkitRelativePath.split("/").slice(0, -1).join("/") })), question);
      box.value = "";
    };
    return h("span", {}, box, button(words, () => box.click()));
  };
  const zone = div("panel drop",
    h("h2", {}, "Drop clips, a folder for each game, a breakdown sheet or tracking tables"),
    quiet("A whole game in one file works too. Nothing leaves this computer."),
    div("row", chooser("Choose files", false), chooser("Choose a folder", true)),
    question);
  zone.ondragover = () => zone.classList.add("over");
  zone.ondragleave = () => zone.classList.remove("over");
  zone.ondrop = async ({ dataTransfer }) => {
    zone.classList.remove("over");
    const entries = [...(dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
    const loose = [...(dataTransfer?.files ?? [])].map((file) => ({ file, folder: "" }));
    askForGames(entries.length ? await filesUnder(entries) : loose, question);
  };
  return zone;
}

/** @param {import("./types.js").Job} job @param {string} doing @param {() => unknown} cancel @param {Node | false} [more] */
export function jobRow(job, doing, cancel, more) {
  const begun = job.state === "running" && job.share > 0;
  return h("li", { className: `job ${job.state}` },
    h("span", {}, job.name, job.message && h("small", {}, job.message)),
    isLive(job) && h("progress", { value: job.share }),
    h("b", {}, begun ? doing : isLive(job) ? "waiting" : job.state.replace("cancelled", "canceled")),
    isLive(job) && button("Cancel", cancel),
    more);
}

function work() {
  const { film } = state.jobs;
  const live = film.filter(isLive).map((job) => job.id);
  const left = live.length + uploads.filter(isLive).length;
  if (!film.length && !uploads.length) return [];
  const cancelAll = () => {
    cancelUploads(uploads.filter(isLive));
    return post("jobs/cancel", { film: live });
  };
  const clear = () => {
    uploads.length = 0;
    return post("jobs/clear", {});
  };
  return [
    div("heading", h("h2", {}, left ? `${counted(left, "file")} to go` : "All read"),
      state.library.plays > 0 && h("a", { href: "#/library" }, "Review the finished plays"),
      left ? button("Cancel all", cancelAll) : button("Clear", clear)),
    h("ul", { className: "panel jobs" },
      uploads.map((upload) => jobRow(upload, "copying", () => cancelUploads([upload]), upload.taken && button("Replace it", () => replaceWith(upload)))),
      [...film.filter(isLive), ...film.filter((job) => !isLive(job))].map((job) => jobRow(job, "reading", () => post("jobs/cancel", { film: [job.id] })))),
  ];
}

/** @returns {Promise<import("./types.js").Page>} */
export async function filmPage() {
  const progress = div("");
  const games = new GamesPanel();
  let shown = "";
  const onJobs = () => {
    if (games.stale) games.draw();
    const now = JSON.stringify([state.jobs.film, uploads, state.library.plays]);
    // A button that is replaced while it is held down would lose its click.
    if (now === shown || progress.matches(":active")) return;
    shown = now;
    const scrolled = progress.querySelector("ul")?.scrollTop ?? 0;
    fill(progress, work());
    progress.querySelector("ul")?.scrollTo(0, scrolled);
  };
  const onLibrary = () => games.draw();
  onJobs();
  await onLibrary();
  return { element: div("", dropZone(), progress, games.element), onJobs, onLibrary };
}
