// The bar that acts on the ticked plays.

import { change, get } from "./api.js";
import { addCards } from "./card_list.js";
import { button, counted, div, fill, h, input, select } from "./dom.js";
import { iconButton } from "./icons.js";
import { addToPlaylist } from "./playlist_controls.js";
import { downEdits } from "./row_text.js";
import { go } from "./state.js";
import { setTicked, tick, tickedPlays } from "./ticks.js";

export class BulkBar {
  tally = div("row grow");

  /** @param {URLSearchParams} query of the table @param {() => unknown} onTicks called when the bar has changed the ticks */
  constructor(query, onTicks) {
    this.query = query;
    this.onTicks = onTicks;
    const correct = (/** @type {import("./types.js").Edit[]} */ edits) => change("corrections", tickedPlays(), edits);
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
        button("Watch", () => go("play", query, { from: "ticked" })),
        button("Add to playlist", () => this.keepAsPlaylist(), "", "M"),
        button("Add cards", () => addCards(tickedPlays())),
        button("Export", () => go("export", undefined, { from: "ticked" })),
        iconButton("remove", "Untick all", () => this.untick())),
      div("row",
        button("Confirm", () => correct([{ fix: "confirm" }]), "primary"),
        box("Rename formation", (value) => [{ fix: "formation", value }], { placeholder: "Formation" }),
        box("Rename call", (value) => [{ fix: "call", value }], { placeholder: "Call" }),
        box("Set down and distance", downEdits, { placeholder: "3 & 7", className: "down" }),
        mark,
        button("Undo", () => change("undo", tickedPlays())),
        button("Remove", () => this.remove())));
  }

  untick() {
    setTicked([]);
    this.onTicks();
  }

  async keepAsPlaylist() {
    if (await addToPlaylist(tickedPlays())) this.untick();
  }

  async tickAll() {
    tick(await get("ids", this.query), true);
    this.onTicks();
  }

  async remove() {
    const ids = tickedPlays();
    if (!confirm(`Remove ${counted(ids.length, "ticked play")} from the library? Their film is kept.`)) return;
    await change("remove", ids);
    this.untick();
  }

  /** @param {number} onPage how many of the ticked plays are in sight @param {number} count of the table's plays, on all its pages */
  draw(onPage, count) {
    const ticked = tickedPlays().length;
    this.element.hidden = !ticked;
    fill(this.tally, h("b", {}, `${ticked.toLocaleString("en")} ticked`),
      onPage < ticked && h("span", {}, `${(ticked - onPage).toLocaleString("en")} not on this page`),
      ticked !== count && button(`Tick all ${count.toLocaleString("en")}`, () => this.tickAll()));
  }
}
