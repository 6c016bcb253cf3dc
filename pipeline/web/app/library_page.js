// The table of plays.

import { change, get, url } from "./api.js";
import { addCards } from "./card_list.js";
import { badge, button, counted, div, fill, h, input, select, gameAndNumber } from "./dom.js";
import { filterBar } from "./filters.js";
import { go, link, state } from "./state.js";

/** @typedef {import("./types.js").Row} Row */

const PAGE_ROWS = 50;
const COLUMNS = [["game", "Play"], ["team", "Offense"], ["down", "Down & distance"], ["ball_on", "Ball on"],
  ["formation", "Formation"], ["call", "Call"], ["result", "Result"], ["status", "Status"]];

/** From "3 7", "3&7" or "37". @param {string} text */
export function downEdits(text) {
  const [, down = text, distance = ""] = text.match(/^(\d)\D*(\d*)$/) ?? [];
  return [{ fix: "down", value: down }, { fix: "distance", value: distance }];
}

/** @param {Row} row */
export const downText = (row) => [row.down, row.distance].filter((part) => part !== null).join(" & ");

class PlayTable {
  /** @type {Row[]} */
  rows = [];
  /** @type {Set<string>} */
  ticked = new Set();
  count = 0;
  cursor = 0;
  body = h("tbody");
  heading = div("heading");
  bulk = div("bulk");

  /** @param {URLSearchParams} query */
  constructor(query) {
    this.query = query;
    this.offset = Number(query.get("offset"));
  }

  /** The rows keep their places while they are being worked through. */
  async load() {
    /** @type {{count: number, plays: Row[]}} */
    const { count, plays } = await get("plays", this.query);
    const typing = this.body.querySelector("input.down:focus");
    if (count === this.count && this.rows.length) {
      const ids = new URLSearchParams([["limit", String(PAGE_ROWS)], ...this.rows.map((row) => ["play", row.id])]);
      /** @type {Row[]} */
      const fresh = (await get("plays", ids).catch(() => ({ plays }))).plays;
      this.rows = this.rows.map((row) => fresh.find((other) => other.id === row.id) ?? row);
    } else if (!typing) {
      Object.assign(this, { rows: plays, count });
    }
    if (!typing) this.draw();
  }

  /** @param {Row} row */
  address = (row) => link("play", this.query, { id: row.id });

  /** @param {Row} row @param {number} index */
  line(row, index) {
    const down = input("Down and distance", downText(row), (text) => change("corrections", [row.id], downEdits(text)),
      { className: "down", placeholder: "–", inputMode: "numeric", onfocus: () => { down.select(); this.point(index); } });
    down.onkeydown = ({ key }) => {
      if (key === "Enter" || key === "Escape") down.blur();
      if (key === "Enter") this.typeDown(index + 1);
    };
    const diagram = url("/api/play/diagram", { id: row.id, small: 1, of: row.call + row.result + row.formation });
    const onclick = (/** @type {Event} */ { target }) => {
      if (!(/** @type {Element} */ (target).closest("input, a, .tick"))) location.assign(this.address(row));
    };
    return h("tr", { onclick, className: index === this.cursor ? "cursor" : "" },
      h("td", { className: "tick" }, h("input", { type: "checkbox", ariaLabel: "Select", checked: this.ticked.has(row.id), onchange: () => this.tick(index) })),
      h("td", {}, div("thumb", row.formation && h("img", { src: diagram, alt: "", loading: "lazy" }))),
      h("td", {}, h("a", { href: this.address(row) }, gameAndNumber(row))),
      h("td", {}, row.team),
      h("td", {}, down),
      h("td", {}, row.ball_on, h("small", {}, row.hash)),
      h("td", {}, row.formation),
      h("td", {}, h("b", {}, row.call)),
      h("td", {}, row.result),
      h("td", { title: row.note }, badge(row.status), h("small", { className: "note" }, row.note)));
  }

  draw() {
    const page = (/** @type {string} */ words, /** @type {number} */ offset) =>
      Object.assign(button(words, () => go("library", this.query, { offset: String(offset) })), { disabled: offset < 0 || offset >= this.count });
    fill(this.heading, h("h1", {}, counted(this.count, "play")),
      h("span", { className: "keys" }, "↑ ↓ move · Enter watch · C confirm · D type downs · X select"),
      this.count > PAGE_ROWS && div("row", `${this.offset + 1}–${this.offset + this.rows.length}`, page("‹", this.offset - PAGE_ROWS), page("›", this.offset + PAGE_ROWS)));
    fill(this.body, this.rows.map((row, index) => this.line(row, index)));
    this.drawBulk();
  }

  drawBulk() {
    const ids = [...this.ticked];
    const set = (/** @type {string} */ fix) => (/** @type {string} */ value) => change("corrections", ids, [{ fix, value }]);
    const retick = (/** @type {string[]} */ some) => {
      this.ticked = new Set(some);
      this.draw();
    };
    const remove = async () => {
      if (confirm(`Remove ${counted(ids.length, "play")}? Their film is kept.`) && (await change("remove", ids))) retick([]);
    };
    this.bulk.hidden = !ids.length;
    if (this.bulk.querySelector("input:focus")) return;
    fill(this.bulk, h("b", {}, `${ids.length} selected`),
      ids.length < this.count && button(`Select all ${this.count}`, async () => retick(await get("ids", this.query))),
      button("Confirm", () => set("confirm")(""), "primary"),
      input("Rename formation", "", set("formation"), { placeholder: "Formation" }),
      input("Rename call", "", set("call"), { placeholder: "Call" }),
      input("Set down and distance", "", (text) => change("corrections", ids, downEdits(text)), { placeholder: "3 & 7", className: "down" }),
      select("Mark", [["", "Mark"], "fumble", "penalty", "no-play", "kick", "none"], "", set("mark")),
      button("Add cards", () => addCards(ids)),
      button("Undo", () => change("undo", ids)),
      button("Remove", remove),
      button("✕", () => retick([]), "", "Select none"));
  }

  /** @param {number} index */
  point(index) {
    this.cursor = Math.max(0, Math.min(index, this.rows.length - 1));
    [...this.body.rows].forEach((line, i) => line.classList.toggle("cursor", i === this.cursor));
    this.body.rows[this.cursor]?.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} index */
  tick(index) {
    const { id } = this.rows[index];
    if (!this.ticked.delete(id)) this.ticked.add(id);
    this.draw();
  }

  tickPage() {
    this.ticked = new Set(this.ticked.size ? [] : this.rows.map((row) => row.id));
    this.draw();
  }

  /** @param {number} index */
  typeDown(index) {
    /** @type {HTMLElement | null | undefined} */ (this.body.rows[index]?.querySelector(".down"))?.focus();
  }

  async confirm() {
    const row = this.rows[this.cursor];
    this.point(this.cursor + 1);
    await change("corrections", [row.id], [{ fix: "confirm" }]);
    if (row.status === "ok") row.status = "confirmed";
    this.draw();
  }
}

/** @param {URLSearchParams} query @returns {Promise<import("./types.js").Page>} */
export async function libraryPage(query) {
  const table = new PlayTable(query);
  await table.load();
  const sort = query.get("sort") ?? "status";
  const head = COLUMNS.map(([name, words]) => h("th", {},
    h("a", { href: link("library", query, { sort: sort === name ? `-${name}` : name, offset: "" }) },
      words, sort === name && " ↑", sort === `-${name}` && " ↓")));
  const onRow = (/** @type {() => unknown} */ action) => () => table.rows[table.cursor] && action();
  return {
    element: div("",
      table.heading,
      filterBar("library", query, h("a", { className: "chip", href: link("take-away", query, { offset: "", sort: "" }) }, "Take these away")),
      div("panel scroller", h("table", { className: "plays" },
        h("thead", {}, h("tr", {}, h("th", { className: "tick" }, h("input", { type: "checkbox", ariaLabel: "Select the page", onchange: () => table.tickPage() })), h("td"), head)),
        table.body)),
      !state.library.plays && div("empty", h("a", { href: "#/film" }, "Add some film to begin")),
      table.bulk),
    onLibrary: () => table.load(),
    keys: {
      ArrowDown: () => table.point(table.cursor + 1),
      ArrowUp: () => table.point(table.cursor - 1),
      Enter: onRow(() => location.assign(table.address(table.rows[table.cursor]))),
      c: onRow(() => table.confirm()),
      d: () => table.typeDown(table.cursor),
      x: onRow(() => table.tick(table.cursor)),
    },
  };
}
