// What several pages have of playlists: the dialog that adds plays to one, and the box for a note.

import { get, post } from "./api.js";
import { openDialog } from "./dialog.js";
import { counted, div, h, toast } from "./dom.js";

/** @typedef {{name: string, note: string, count: number}} PlaylistSummary */

export const MAX_NAME_CHARACTERS = 80;
const MAX_NOTE_CHARACTERS = 1000;

/** Asks which playlist, new or old, and adds the plays to it. @param {string[]} plays @returns {Promise<boolean>} whether one was chosen */
export async function addToPlaylist(plays) {
  /** @type {{playlists: PlaylistSummary[]}} */
  const { playlists } = await get("playlists");
  const refusal = h("p", { className: "doubts", role: "alert", hidden: true });
  const add = async (/** @type {string} */ name) => {
    try {
      const { added } = await post("playlist/add", { name, plays });
      const had = plays.length - added;
      toast(`Added ${counted(added, "play")} to ${name}${had ? `; it had ${had} already` : ""}`);
      dialog.close("added");
    } catch (error) {
      Object.assign(refusal, { hidden: false, textContent: /** @type {Error} */ (error).message });
    }
  };
  const name = h("input", { className: "grow", ariaLabel: "New playlist's name", placeholder: "New playlist", maxLength: MAX_NAME_CHARACTERS, required: true, autofocus: true });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    return add(name.value.trim());
  };
  const dialog = openDialog(`Add ${counted(plays.length, "play")} to a playlist`,
    h("form", { className: "row", onsubmit }, name, h("button", { className: "primary" }, "Make playlist")),
    refusal,
    playlists.length > 0 && div("playlist-names", playlists.map((playlist) =>
      h("button", { type: "button", onclick: () => add(playlist.name) }, h("span", {}, playlist.name), h("small", {}, counted(playlist.count, "play"))))));
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  return dialog.returnValue === "added";
}

/**
 * A note that is kept when the box is left. Enter leaves it, and Shift with Enter starts a new line.
 * @param {{name: string, play?: string}} of a playlist, or one play of it
 * @param {string} note
 * @param {(note: string) => unknown} onKept
 */
export function noteBox(of, note, onKept = () => {}) {
  const words = of.play ? "Note on this play" : "Note on this playlist";
  const box = h("textarea", { className: "note-box", ariaLabel: words, placeholder: words, value: note, rows: 1, maxLength: MAX_NOTE_CHARACTERS });
  box.onkeydown = (event) => {
    if (event.key !== "Escape" && (event.key !== "Enter" || event.shiftKey)) return;
    event.preventDefault();
    box.blur();
  };
  box.onchange = async () => {
    const typed = box.value.trim();
    await post("playlist/note", { ...of, note: typed });
    onKept(typed);
  };
  return box;
}
