// The table of plays.

import { change, get, url } from "./api.js";
import { BulkBar } from "./bulk_bar.js";
import { badge, button, counted, div, fill, gameAndNumber, h, input, toast } from "./dom.js";
import { filterBar } from "./filters.js";
import { addToPlaylist } from "./playlist_controls.js";
import { downEdits, downText, gainEdits, gainText } from "./row_text.js";
import { latestWatched } from "./sequence.js";
import { go, link, state } from "./state.js";
import { selectedPlays, setSelected } from "./selected_plays.js";

/** @typedef {import("./types.js").Row} Row */

const PAGE_ROWS = 50;
const COLUMNS = [["game", "Play"], ["team", "Offense"], ["down", "Down"], ["ball_on", "Ball on"],
  ["formation", "Formation"], ["call", "Call"], ["result", "Gain"], ["status", "Status"]];

/** @type {Record<string, string>} */
const GAIN_SOURCES = { clip: "Read from the film", game: "Read from where the next play starts", sheet: "From your sheet", coach: "You typed it" };

/** The facts that are typed in a row. */
const BOXES = {
  down: { name: "Down and distance", textOf: downText, editsOf: downEdits, inputMode: "numeric" },
  gain: { name: "Gain", textOf: gainText, editsOf: gainEdits, inputMode: "text" },
};

/** The small diagram of a play that has one. Its address differs when its drawing does. @param {Row} row */
export const thumbnail = (row) => div("thumb", row.formation && !row.row_only &&
  h("img", { src: url("/api/play/diagram", { id: row.id, small: 1, of: row.call + row.result + row.formation }), alt: "", loading: "lazy", draggable: false }));

class PlayTable {
  /** @type {Row[]} */
  rows = [];
  /** What each line of the table was drawn from. @type {string[]} */
  drawn = [];
  count = 0;
  cursor = 0;
  /** The row that was selected last, from which Shift selects a range. */
  anchor = 0;
  body = h("tbody");
  title = h("h1");
  pager = div("row");
  actions = div("row");
  pageBox = h("input", { type: "checkbox", ariaLabel: "Select the page", onchange: () => this.selectRows(this.rows, this.pageBox.checked) });

  /** @param {URLSearchParams} query */
  constructor(query) {
    this.query = query;
    this.offset = Number(query.get("offset"));
    this.bulk = new BulkBar(query, () => this.drawSelection());
  }

  /** The rows keep their places while they are being worked through. */
  async load() {
    /** @type {{count: number, plays: Row[]}} */
    const { count, plays } = await get("plays", this.query);
    const typing = this.body.querySelector(".typed:focus");
    if ((count === this.count || typing) && this.rows.length) {
      const ids = new URLSearchParams([["limit", String(PAGE_ROWS)], ...this.rows.map((row) => ["play", row.id])]);
      /** @type {Row[]} */
      const fresh = (await get("plays", ids).catch(() => ({ plays }))).plays;
      this.rows = this.rows.map((row) => fresh.find((other) => other.id === row.id) ?? row);
    } else {
      Object.assign(this, { rows: plays, count });
    }
    this.draw();
  }

  /** @param {Row} row */
  address = (row) => link("play", this.query, { id: row.id });

  /** Enter goes on to the same box of the next play. @param {keyof typeof BOXES} fact @param {Row} row @param {number} index */
  box(fact, row, index) {
    const { name, textOf, editsOf, inputMode } = BOXES[fact];
    if (row.row_only) return h("span", { className: fact }, textOf(row));
    const box = input(name, textOf(row), async (text) => {
      if (!(await change("corrections", [row.id], editsOf(text)))) box.value = textOf(row);
    }, { className: `typed ${fact}`, placeholder: "–", inputMode, enterKeyHint: "next" });
    box.onfocus = () => {
      box.select();
      this.point(index);
    };
    box.onkeydown = ({ key }) => {
      if (key === "Escape") box.value = textOf(row);
      if (key === "Enter" || key === "Escape") box.blur();
      if (key === "Enter") this.type(fact, index + 1);
    };
    return box;
  }

  /** @param {Row} row @param {number} index */
  line(row, index) {
    const onclick = (/** @type {MouseEvent} */ { target, shiftKey }) => {
      const clicked = /** @type {Element} */ (target);
      if (clicked.closest(".selector")) this.toggleRow(index, shiftKey);
      else if (!clicked.closest("input, a")) location.assign(this.address(row));
    };
    const guessed = row.status !== "confirmed" && ["clip", "game"].includes(row.gain_source);
    const resultWithoutGain = row.result.replace(/(^|,? )[+−-]\d+/, "").replace(/^, /, "");
    return h("tr", { onclick },
      h("td", { className: "selector" }, h("input", { type: "checkbox", ariaLabel: "Select" }), h("small")),
      h("td", { className: "picture" }, thumbnail(row)),
      h("td", {}, h("a", { href: this.address(row) }, gameAndNumber(row))),
      h("td", {}, row.team),
      h("td", {}, this.box("down", row, index)),
      h("td", { className: "ball-on" }, row.ball_on, h("small", {}, row.hash)),
      h("td", {}, row.formation),
      h("td", {}, h("b", {}, row.call)),
      h("td", { className: guessed ? "result guessed" : "result", title: GAIN_SOURCES[row.gain_source] ?? "" }, this.box("gain", row, index), h("small", {}, resultWithoutGain)),
      h("td", { title: row.note }, row.row_only ? h("span", { className: "status" }, "no film") : badge(row.status), h("small", { className: "note" }, row.note)));
  }

  /** Only the lines that have changed are replaced, and never one that is being typed in. */
  draw() {
    const { body, rows, offset, count } = this;
    const page = (/** @type {string} */ words, /** @type {string} */ title, /** @type {number} */ first) =>
      Object.assign(button(words, () => go("library", this.query, { offset: String(first) }), "", title), { disabled: first < 0 || first >= count });
    fill(this.title, counted(count, "play"));
    fill(this.pager, count > PAGE_ROWS && [`${offset + 1}–${offset + rows.length}`, page("‹", "Previous page", offset - PAGE_ROWS), page("›", "Next page", offset + PAGE_ROWS)]);
    while (body.rows.length > rows.length) body.deleteRow(-1);
    rows.forEach((row, index) => {
      const [old, look] = [body.rows[index], JSON.stringify(row)];
      if (old && (look === this.drawn[index] || old.querySelector(".typed:focus"))) return;
      this.drawn[index] = look;
      if (old) old.replaceWith(this.line(row, index));
      else body.append(this.line(row, index));
    });
    this.drawCursor();
    this.drawSelection();
  }

  drawCursor() {
    this.cursor = Math.max(0, Math.min(this.cursor, this.rows.length - 1));
    [...this.body.rows].forEach((line, index) => line.classList.toggle("cursor", index === this.cursor));
  }

  /** Each selected row shows its place in the order of selecting, which a cut-up or a playlist will have. */
  drawSelection() {
    const selected = selectedPlays();
    const places = this.rows.map(({ id }) => selected.indexOf(id) + 1);
    places.forEach((place, index) => {
      const [box, number] = this.body.rows[index].cells[0].children;
      Object.assign(box, { checked: place > 0 });
      fill(number, place || "");
    });
    const onPage = places.filter(Boolean).length;
    Object.assign(this.pageBox, { checked: onPage > 0 && onPage === places.length, indeterminate: onPage > 0 && onPage < places.length });
    this.bulk.draw(onPage, this.count);
    const exported = selected.length ? link("export", undefined, { from: "selected" }) : link("export", this.query, { from: "filters", offset: "" });
    const words = selected.length ? `Export the ${selected.length.toLocaleString("en")} selected` : `Export the ${this.count.toLocaleString("en")} listed`;
    fill(this.actions, this.count > 0 && h("a", { className: "chip", href: exported }, words));
  }

  /** @param {number} index */
  point(index) {
    this.cursor = index;
    this.drawCursor();
    this.body.rows[this.cursor]?.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} index @param {boolean} asRange whether to take in all the rows since the last click */
  toggleRow(index, asRange = false) {
    const from = asRange ? this.anchor : index;
    const rows = this.rows.slice(Math.min(from, index), Math.max(from, index) + 1);
    this.anchor = index;
    this.selectRows(from > index ? rows.reverse() : rows, !selectedPlays().includes(this.rows[index].id));
  }

  /** @param {Row[]} rows @param {boolean} wanted */
  selectRows(rows, wanted) {
    setSelected(rows.map((row) => row.id), wanted);
    this.drawSelection();
  }

  /** Starts typing in the first row from there on that can be corrected. @param {keyof typeof BOXES} fact @param {number} from */
  type(fact, from) {
    const index = this.rows.findIndex((row, i) => i >= from && !row.row_only);
    /** @type {HTMLElement | null | undefined} */ (this.body.rows[index]?.querySelector(`.${fact}`))?.focus();
  }

  async confirm() {
    const row = this.rows[this.cursor];
    this.point(this.cursor + 1);
    if (row.row_only) toast("A row with no film stands as your sheet has it");
    else if (await change("corrections", [row.id], [{ fix: "confirm" }])) await this.load();
  }
}

/** @param {URLSearchParams} query @returns {Promise<import("./types.js").Page>} */
export async function libraryPage(query) {
  const table = new PlayTable(query);
  await table.load();
  const watched = table.rows.findIndex(({ id }) => id === latestWatched());
  if (watched > 0) requestAnimationFrame(() => table.point(watched)); // once the table is on the page
  const sort = query.get("sort") ?? "status";
  const head = COLUMNS.map(([name, words]) => h("th", {},
    h("a", { href: link("library", query, { sort: sort === name ? `-${name}` : name, offset: "" }) },
      words, sort === name && " ↑", sort === `-${name}` && " ↓")));
  const onRow = (/** @type {(row: Row) => unknown} */ action) => () => table.rows[table.cursor] && action(table.rows[table.cursor]);
  return {
    element: div("",
      div("heading", table.title,
        h("span", { className: "keys" }, "↑ ↓ move · Enter watch · C confirm · D type downs · G type gains · X select · M playlist"),
        div("row", table.actions, table.pager)),
      filterBar("library", query),
      div("panel scroller", h("table", { className: "plays" },
        h("thead", {}, h("tr", {}, h("th", { className: "selector" }, table.pageBox), h("td", { className: "picture" }), head)),
        table.body)),
      !state.library.plays && div("empty", h("a", { href: "#/film" }, "Add some film to begin")),
      table.bulk.element),
    onLibrary: () => table.load(),
    keys: {
      ArrowDown: () => table.point(table.cursor + 1),
      ArrowUp: () => table.point(table.cursor - 1),
      Enter: onRow((row) => location.assign(table.address(row))),
      c: onRow(() => table.confirm()),
      d: () => table.type("down", table.cursor),
      g: () => table.type("gain", table.cursor),
      x: onRow(() => table.toggleRow(table.cursor)),
      m: onRow((row) => (selectedPlays().length ? table.bulk.keepAsPlaylist() : addToPlaylist([row.id]))),
    },
  };
}
