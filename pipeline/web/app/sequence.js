// The plays that an address names, in order: a playlist's, the selected ones, or those that its filters choose.

import { post } from "./api.js";
import { link } from "./state.js";
import { selectedPlays } from "./selected_plays.js";

/**
 * Asks an endpoint about those plays.
 * @param {"sequence" | "downloads" | "downloads/summary"} endpoint @param {URLSearchParams} query @param {object} more of the body
 */
export function postAboutPlays(endpoint, query, more = {}) {
  if (query.has("playlist")) return post(endpoint, { playlist: query.get("playlist"), ...more });
  if (query.get("from") === "selected") return post(endpoint, { plays: selectedPlays(), ...more });
  const filters = new URLSearchParams(query);
  filters.delete("from");
  return post(endpoint, more, filters);
}

export class Sequence {
  /** @param {URLSearchParams} query @param {{ids: string[], row_only: number[], notes: Record<string, string>}} plays */
  constructor(query, { ids, row_only, notes }) {
    this.query = query;
    this.playlist = query.get("playlist");
    this.ids = ids;
    this.rowOnly = new Set(row_only);
    this.notes = new Map(Object.entries(notes));
  }

  /** @param {string} id */
  address = (id) => link("play", this.query, { id });

  /** The page that lists these plays, and its name. */
  get home() {
    if (this.playlist) return { address: link("playlists", undefined, { name: this.playlist }), name: this.playlist };
    return { address: link("library", this.query, { from: "" }), name: "Library" };
  }

  /** The first play that has something to watch, or else the first. */
  get first() {
    return this.ids.find((_, place) => !this.rowOnly.has(place)) ?? this.ids.at(0);
  }

  /**
   * The next play, or the one before. Rows with no film are passed over, unless this is one of them.
   * @param {string} id @param {number} by 1 or -1 @returns {string | undefined}
   */
  beside(id, by) {
    const start = this.ids.indexOf(id);
    if (start < 0) return undefined;
    let place = start + by;
    while (!this.rowOnly.has(start) && this.rowOnly.has(place)) place += by;
    return this.ids[place];
  }

  /** Opens the next play or the one before. Past either end, it opens the list's own page. @param {string} id @param {number} by */
  turn(id, by) {
    const other = this.beside(id, by);
    location.assign(other ? this.address(other) : this.home.address);
  }

  /** As in "3 of 58". @param {string} id */
  placeText(id) {
    const place = this.ids.indexOf(id);
    return place < 0 ? "" : `${(place + 1).toLocaleString("en")} of ${this.ids.length.toLocaleString("en")}`;
  }
}

/** The sequence being watched. It keeps its order while its plays are corrected and confirmed. @type {Sequence | null} */
let watched = null;
/** The id of the latest play that was opened, for the list to come back to. */
let latest = "";

export const latestWatched = () => latest;

/** @param {URLSearchParams} query @param {string} id of the play to be opened, if it is known */
export async function sequenceOf(query, id) {
  if (!watched || String(watched.query) !== String(query) || !watched.ids.includes(id)) {
    // The library's table has the plays to review first, unless it is told otherwise.
    const sorted = new URLSearchParams(query);
    if (!query.has("sort")) sorted.set("sort", "status");
    watched = new Sequence(query, await postAboutPlays("sequence", sorted));
  }
  latest = id;
  return watched;
}

addEventListener("hashchange", () => {
  if (!location.hash.startsWith("#/play?")) watched = null;
});
