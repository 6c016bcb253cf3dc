// The library's playlists, and one of them with its plays and notes.

import { get, post } from "./api.js";
import { addCards } from "./card_list.js";
import { button, counted, div, fill, gameAndNumber, h, input, quiet } from "./dom.js";
import { iconButton } from "./icons.js";
import { thumbnail } from "./library_page.js";
import { MAX_NAME_CHARACTERS, noteBox } from "./playlist_controls.js";
import { factsOf } from "./row_text.js";
import { go, link } from "./state.js";

/**
 * @typedef {import("./playlist_controls.js").PlaylistSummary} PlaylistSummary
 * @typedef {{id: string, note: string, row: import("./types.js").Row | null}} Item
 * @typedef {{name: string, note: string, plays: Item[]}} Playlist
 */

const DRAG_TYPE = "application/x-playlist-play";

class PlaylistEditor {
  list = h("ol", { className: "playlist" });
  /** Each play's line is made once, so that a note being typed outlasts a change of order. @type {Map<string, HTMLElement>} */
  lines = new Map();
  /** Changes are sent one at a time, so that they arrive in the order in which they were made. */
  sending = Promise.resolve();

  /** @param {Playlist} playlist @param {(count: number) => unknown} onCount */
  constructor({ name, note, plays }, onCount) {
    this.name = name;
    this.plays = plays;
    this.onCount = onCount;
    for (const item of plays) this.lines.set(item.id, this.line(item));
    const title = input("Playlist's name", name, (typed) => this.rename(typed).catch((error) => {
      title.value = name;
      throw error;
    }), { className: "title grow", maxLength: MAX_NAME_CHARACTERS, title: "Type to rename" });
    this.actions = [
      button("Watch", () => go("play", undefined, { playlist: name }), "primary"),
      button("Export", () => go("export", undefined, { playlist: name })),
      button("Add cards", () => addCards(this.plays.filter(({ row }) => row).map(({ id }) => id)))];
    this.element = div("panel playlist-editor",
      div("row", title, this.actions, button("Delete", () => this.delete())),
      noteBox({ name }, note),
      this.list);
    this.draw();
  }

  /** @param {Item} item */
  line({ id, note, row }) {
    const place = () => this.plays.findIndex((item) => item.id === id);
    const ondragstart = (/** @type {DragEvent} */ event) => event.dataTransfer?.setData(DRAG_TYPE, id);
    const line = h("li", {},
      h("div", { className: "handle", draggable: true, title: "Drag to reorder", ondragstart }, row && thumbnail(row)),
      div("grow",
        row ? h("a", { href: link("play", undefined, { playlist: this.name, id }) }, factsOf(row).join(" · ")) : h("b", {}, "This play is no longer in the library"),
        h("small", {}, row ? gameAndNumber(row) : id, row?.row_only && " · no film"),
        noteBox({ name: this.name, play: id }, note)),
      div("row",
        iconButton("up", "Earlier", () => this.move(id, place() - 1)),
        iconButton("down", "Later", () => this.move(id, place() + 1)),
        iconButton("remove", "Take out of the playlist", () => this.remove(id))));
    line.ondrop = ({ dataTransfer }) => this.move(dataTransfer?.getData(DRAG_TYPE) ?? "", place());
    return line;
  }

  draw() {
    const focused = document.activeElement;
    fill(this.list, this.plays.map(({ id }) => this.lines.get(id)));
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    if (!this.plays.length) fill(this.list, div("empty", "It has no plays. ", h("a", { href: "#/library" }, "Select some in the library"), "."));
    for (const action of this.actions) action.disabled = !this.plays.some(({ row }) => row);
    this.onCount(this.plays.length);
  }

  /** Shows a change at once, and takes it back if it is refused. @param {Item[]} plays @param {string} endpoint @param {object} body */
  async change(plays, endpoint, body) {
    const before = this.plays;
    this.plays = plays;
    this.draw();
    const sent = this.sending.then(() => post(endpoint, { name: this.name, ...body }));
    this.sending = sent.catch(() => {
      this.plays = before;
      this.draw();
    });
    await sent;
  }

  /** @param {string} play @param {number} to */
  async move(play, to) {
    const item = this.plays.find(({ id }) => id === play);
    if (!item || to < 0 || to >= this.plays.length) return;
    const plays = this.plays.filter((other) => other !== item);
    plays.splice(to, 0, item);
    await this.change(plays, "playlist/move", { play, to });
  }

  /** @param {string} play */
  remove(play) {
    return this.change(this.plays.filter(({ id }) => id !== play), "playlist/remove", { plays: [play] });
  }

  /** @param {string} typed */
  async rename(typed) {
    const { name } = await post("playlist/rename", { name: this.name, new_name: typed });
    if (location.hash.startsWith("#/playlists")) location.replace(link("playlists", undefined, { name }));
  }

  async delete() {
    if (!confirm(`Delete the playlist ${this.name}, with its notes? Its plays stay in the library.`)) return;
    await post("playlist/delete", { name: this.name });
    location.replace(link("playlists"));
  }
}

/** @param {URLSearchParams} query @returns {Promise<import("./types.js").Page>} */
export async function playlistsPage(query) {
  /** @type {{playlists: PlaylistSummary[], faults: string[]}} */
  const { playlists, faults } = await get("playlists");
  const top = [div("heading", h("h1", {}, "Playlists")), ...faults.map((fault) => h("p", { className: "doubts" }, fault))];
  if (!playlists.length) {
    return { element: div("", top, div("panel empty", h("h2", {}, "No playlists yet"),
      quiet("Select plays in the order that you will show them, and press Add to playlist."), h("a", { href: "#/library" }, "Go to the library"))) };
  }
  const chosen = playlists.find(({ name }) => name === query.get("name")) ?? playlists[0];
  // The address always names the playlist on show, so that renaming or deleting it changes the address.
  if (location.hash.startsWith("#/playlists")) history.replaceState(null, "", link("playlists", undefined, { name: chosen.name }));
  const count = h("small");
  const editor = new PlaylistEditor(await get("playlist", { name: chosen.name }), (plays) => fill(count, counted(plays, "play")));
  return {
    element: div("", top, div("playlists",
      h("nav", { className: "playlist-names", ariaLabel: "Playlists" }, playlists.map((playlist) =>
        h("a", { href: link("playlists", undefined, { name: playlist.name }), ariaCurrent: playlist === chosen ? "true" : null },
          h("span", {}, playlist.name), playlist === chosen ? count : h("small", {}, counted(playlist.count, "play"))))),
      editor.element)),
  };
}
