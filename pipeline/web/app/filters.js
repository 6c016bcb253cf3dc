// The filter bar: the common menus, the rest behind "More filters", and any column of a sheet.

import { get } from "./api.js";
import { COVERAGES, FRONTS } from "./defense_words.js";
import { button, div, fill, h, input, select } from "./dom.js";
import { go, link, loadSetting, saveSetting, state } from "./state.js";

/**
 * @typedef {string | [string, string]} Choice a value, or a value with its words
 * @typedef {{name: string, count: number, values: {value: string, plays: number}[]}} Column
 * @typedef {{name: string, words: string, choices?: Choice[], column?: string}} Menu
 *   Its name is the query's. It offers its choices, and then the values that the plays have in its column.
 */

/** What a query may hold that selects plays, besides the menus. */
const OTHER_FILTERS = ["formation", "where", "figure", "distances", "zones"];

/** This outlasts the bar, which is made again for each choice. */
let showsMore = false;

/** The teams that games have been marked as scouting, and then the others. */
function teams() {
  const { games } = state.library;
  const scouted = games.filter((game) => game.scouted).map((game) => game.teams[game.colours.indexOf(game.scouted)]);
  return [...new Set([...scouted.filter(Boolean), ...games.flatMap((game) => game.teams).sort()])];
}

/** With the team being scouted, unless the address makes a choice of its own. @param {URLSearchParams} query */
export function withScoutedTeam(query) {
  const first = state.library.games.some((game) => game.scouted) ? teams()[0] : "";
  const team = loadSetting("team", first);
  if (team) saveSetting("team", team); // so that naming another does not change the page
  if (!query.has("team") && !query.has("figure") && teams().includes(team)) query.set("team", team);
  return query;
}

/** @returns {Menu[]} */
const commonMenus = () => [
  { name: "team", words: "Offense", choices: teams() },
  { name: "opponent", words: "Defense", choices: teams() },
  { name: "game", words: "Game", choices: state.library.games.map((game) => game.name) },
  { name: "down", words: "Down", choices: [["1", "1st"], ["2", "2nd"], ["3", "3rd"], ["4", "4th"]] },
  { name: "distance", words: "Distance", choices: [["short", "0–3"], ["medium", "4–6"], ["long", "7+"]] },
  { name: "zone", words: "Zone", choices: [["backed-up", "backed up"], ["own", "own half"], ["opponent", "plus side"], ["red", "red zone"], ["goal-line", "goal line"]] },
  { name: "type", words: "Type", choices: ["run", "pass", "kick"] },
];

/** @returns {Menu[]} */
const otherMenus = () => [
  { name: "call", words: "Call", column: "call" },
  { name: "personnel", words: "Personnel", column: "personnel" },
  { name: "carrier", words: "Carrier", column: "carrier" },
  { name: "result", words: "Result", choices: ["touchdown", ["first-down", "first down"], "explosive", "turnover", ["rush", "run"],
    "complete", "incomplete", "sack", "scramble", "interception", "fumble", "penalty"] },
  { name: "quarter", words: "Quarter", column: "quarter" },
  { name: "hash", words: "Hash", choices: ["left", "middle", "right"] },
  { name: "route", words: "Route", choices: state.library.routes },
  { name: "defensive_front", words: "Front", column: "front", choices: FRONTS },
  { name: "coverage", words: "Coverage", column: "coverage", choices: ["man", "zone", ...COVERAGES] },
  { name: "blitz", words: "Blitz", column: "blitz", choices: [["yes", "blitz"], ["no", "no blitz"]] },
  { name: "odk", words: "ODK", choices: ["O", "D", "K"] },
  { name: "film", words: "Film", choices: [["yes", "with film"], ["no", "no film"]] },
  { name: "status", words: "Status", choices: [["review", "to review"], "ok", "confirmed", "skipped"] },
];

/** @param {Choice} choice @returns {[string, string]} */
const asPair = (choice) => (typeof choice === "string" ? [choice, choice] : choice);

/** @param {Column} column @returns {[string, string][]} */
const countedChoices = (column) => column.values.map(({ value, plays }) => [value, `${value} (${plays.toLocaleString("en")})`]);

class FilterBar {
  /** @param {string} page @param {URLSearchParams} query */
  constructor(page, query) {
    this.page = page;
    this.query = query;
    this.common = commonMenus();
    this.others = otherMenus();
    this.otherRow = div("more-filters");
  }

  /** @param {string} name @param {string} value */
  choose(name, value) {
    if (name === "team") saveSetting("team", value);
    go(this.page, this.query, { [name]: value, offset: "" });
  }

  /**
   * Counts the values of the plays that the filters select. A menu leaves its own filter out, so
   * that it still offers the other values.
   * @param {string[]} columns none for all
   * @returns {Promise<Column[]>}
   */
  async count(columns, without = "") {
    const names = [...OTHER_FILTERS, ...[...this.common, ...this.others].map((menu) => menu.name)];
    const filters = [...this.query].filter(([name]) => names.includes(name) && name !== without);
    return (await get("columns", new URLSearchParams([...filters, ...columns.map((name) => ["column", name])]))).columns;
  }

  /** @param {Menu} menu @param {Column} [column] */
  menu({ name, words, choices = [] }, column) {
    const counted = column ? countedChoices(column) : [];
    const listed = counted.map(([value]) => value.toLowerCase());
    const fixed = choices.map(asPair).filter(([, text]) => !listed.includes(text.toLowerCase()));
    const element = select(words, [["", words], ...counted, ...fixed], this.query.get(name) ?? "", (value) => this.choose(name, value));
    const [chosen] = element.selectedOptions;
    if (element.value) chosen.text = `${words}: ${column ? chosen.text.replace(/ \([\d,]+\)$/, "") : chosen.text}`;
    element.classList.toggle("chosen", this.query.has(name));
    return element;
  }

  /** A formation is typed, since part of a name such as "trips" selects all that have it. */
  formationBox() {
    const names = h("datalist", { id: "formation-names" });
    const box = input("Formation filter", this.query.get("formation"), (value) => this.choose("formation", value), { placeholder: "Formation" });
    box.setAttribute("list", names.id);
    box.classList.toggle("chosen", this.query.has("formation"));
    box.onfocus = async () => {
      const [{ values }] = await this.count(["formation"], "formation");
      fill(names, values.map(({ value, plays }) => h("option", { value }, plays.toLocaleString("en"))));
    };
    return [box, names];
  }

  /** Two menus: a column, and then one of its values. @param {Column[]} columns */
  columnPicker(columns) {
    const inMenus = ["formation", ...[...this.common, ...this.others].map((menu) => menu.column ?? menu.name)];
    const offered = columns.filter(({ name, count }) => count > 0 && !inMenus.includes(name));
    const values = h("span");
    const add = (/** @type {string} */ condition) => {
      const query = new URLSearchParams(this.query);
      query.append("where", condition);
      go(this.page, query, { offset: "" });
    };
    const names = select("Any column", [["", "Any column"], ...offered.map(({ name }) => name)], "", (name) => {
      const column = offered.find((other) => other.name === name);
      fill(values, column && select("Its value", [["", "is…"], ...countedChoices(column)], "", (value) => add(`${name}=${value}`)));
      values.querySelector("select")?.focus();
    });
    return [names, values];
  }

  /** A link that takes one value out of the query. @param {string} name @param {string} value @param {string} words */
  chip(name, value, words) {
    const rest = new URLSearchParams([...this.query].filter((pair) => pair[0] !== name || pair[1] !== value));
    return h("a", { className: "chip", href: link(this.page, rest, { offset: "" }), title: "Remove this filter" }, `${words} ✕`);
  }

  /** The choices that no menu shows. */
  chips() {
    const laterValues = (/** @type {Menu} */ { name, words }) =>
      this.query.getAll(name).slice(1).map((value) => this.chip(name, value, `or ${words.toLowerCase()} ${value}`));
    return [
      ...[...this.common, ...this.others].flatMap(laterValues),
      ...this.query.getAll("where").map((condition) => this.chip("where", condition, condition.replace("=", ": "))),
      ...this.query.getAll("figure").map((figure) => this.chip("figure", figure, figure)),
    ];
  }

  /** Shows the other menus at once, or only the chosen ones, and then gives them the plays' values. */
  async showOthers() {
    const menus = this.others.filter(({ name }) => showsMore || this.query.has(name));
    const elements = menus.map((menu) => this.menu(menu));
    const picker = h("span", { className: "any-column" });
    fill(this.otherRow, elements, showsMore && picker, this.chips());
    const all = showsMore ? await this.count([]) : [];
    fill(picker, this.columnPicker(all));
    await Promise.all(menus.map(async (menu, i) => {
      if (!menu.column) return;
      const columns = this.query.has(menu.name) ? await this.count([menu.column], menu.name) : all;
      const full = this.menu(menu, columns.find(({ name }) => name === menu.column));
      const { value } = elements[i];
      elements[i].replaceChildren(...full.children);
      elements[i].value = value;
    }));
  }

  moreButton() {
    const element = button("More filters", () => {
      showsMore = !showsMore;
      element.ariaExpanded = String(showsMore);
      return this.showOthers();
    }, "more");
    element.ariaExpanded = String(showsMore);
    return element;
  }

  /** The team stays, since it is whom the page is about. */
  clearLink() {
    const names = ["formation", "where", "figure", ...[...this.common, ...this.others].map((menu) => menu.name)]
      .filter((name) => name !== "team" && this.query.has(name));
    const cleared = Object.fromEntries([...names, "offset"].map((name) => [name, ""]));
    return names.length > 0 && h("a", { className: "clear", href: link(this.page, this.query, cleared) }, "Clear");
  }
}

/** @param {string} page @param {URLSearchParams} query @param {Node[]} more */
export function filterBar(page, query, ...more) {
  const bar = new FilterBar(page, query);
  bar.showOthers();
  return div("filters", bar.common.map((menu) => bar.menu(menu)), bar.formationBox(), bar.moreButton(), bar.otherRow, bar.clearLink(), more);
}
