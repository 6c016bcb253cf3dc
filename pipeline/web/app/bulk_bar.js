// The bar that acts on the selected plays.

import { change, get } from "./api.js";
import { addCards } from "./card_list.js";
import { button, counted, div, fill, h, input, select } from "./dom.js";
import { iconButton } from "./icons.js";
import { addToPlaylist } from "./playlist_controls.js";
import { downEdits } from "./row_text.js";
import { go } from "./state.js";
import { selectedPlays, setSelected } from "./selected_plays.js";

export class BulkBar {
  tally = div("row grow");

  /** @param {URLSearchParams} query of the table @param {() => unknown} onSelection called when the bar has changed the selection */
  constructor(query, onSelection) {
    this.query = query;
    this.onSelection = onSelection;
    const correct = (/** @type {import("./types.js").Edit[]} */ edits) => change("corrections", selectedPlays(), edits);
    /** The box is emptied, so that the same can be typed for the next plays.
     * @param {string} name @param {(text: string) => import("./types.js").Edit[]} editsOf @param {Partial<HTMLInputElement>} more */
    const box = (name, editsOf, more) => {
      const element = input(name, "", async (text) => (await correct(editsOf(text))) && (element.value = ""), more);
      return element;
    };
    const mark = select("Mark", [["", "Mark"], "fumble", "penalty", ["no-play", "no play"], "kick", "none"], "", (value) => {
      mark.value = "";
      return correct([{ fix: "mark", value }]);
    });
    this.element = div("bulk",
      div("row", this.tally,
        button("Watch", () => go("play", query, { from: "selected" })),
        button("Add to playlist", () => this.keepAsPlaylist(), "", "M"),
        button("Add cards", () => addCards(selectedPlays())),
        button("Export", () => go("export", undefined, { from: "selected" })),
        iconButton("remove", "Select none", () => this.selectNone())),
      div("row",
        button("Confirm", () => correct([{ fix: "confirm" }]), "primary"),
        box("Rename formation", (value) => [{ fix: "formation", value }], { placeholder: "Formation" }),
        box("Rename call", (value) => [{ fix: "call", value }], { placeholder: "Call" }),
        box("Set down and distance", downEdits, { placeholder: "3 & 7", className: "down" }),
        mark,
        button("Undo", () => change("undo", selectedPlays())),
        button("Remove", () => this.remove())));
  }

  selectNone() {
    setSelected(selectedPlays(), false);
    this.onSelection();
  }

  async keepAsPlaylist() {
    if (await addToPlaylist(selectedPlays())) this.selectNone();
  }

  async selectAll() {
    setSelected(await get("ids", this.query), true);
    this.onSelection();
  }

  async remove() {
    const ids = selectedPlays();
    if (!confirm(`Remove ${counted(ids.length, "selected play")} from the library? Their film is kept.`)) return;
    await change("remove", ids);
    this.selectNone();
  }

  /** @param {number} onPage how many of the selected plays are in sight @param {number} count of the table's plays, on all its pages */
  draw(onPage, count) {
    const selected = selectedPlays().length;
    this.element.hidden = !selected;
    fill(this.tally, h("b", {}, `${selected.toLocaleString("en")} selected`),
      onPage < selected && h("span", {}, `${(selected - onPage).toLocaleString("en")} not on this page`),
      selected !== count && button(`Select all ${count.toLocaleString("en")}`, () => this.selectAll()));
  }
}
