// Scout cards, and downloads of the chosen plays.

import { get, post, url } from "./api.js";
import { addCards, savedCards, saveCards } from "./card_list.js";
import { button, counted, div, fill, h, labeled, quiet, select, gameAndNumber } from "./dom.js";
import { jobRow } from "./film_page.js";
import { filterBar, withScoutedTeam } from "./filters.js";
import { loadSetting, saveSetting, state } from "./state.js";

/** @typedef {import("./card_list.js").Card} Card @typedef {import("./types.js").Row} Row */

const DOWNLOADS = [
  ["cut-up", "Cut-up video", "Their film in one MP4, with captions"],
  ["sheets", "Breakdown sheets", "Filled in, as CSV and XLSX in Hudl's columns"],
  ["rush", "Rush playbook", "The skills, and each play for eight"],
  ["tables", "Tables", "Plays, players and tracks as CSV"],
];

/** @type {[string, string][]} */
const HASHES = [["", "Hash as filmed"], ["left", "Left hash"], ["middle", "Middle"], ["right", "Right hash"]];
/** @returns {[string, string][]} */
const fronts = () => [["", "Front as filmed"], ...state.vocabulary.fronts.map((front) => /** @type {[string, string]} */ ([front, front === "none" ? "No defense" : front]))];

class Cards {
  element = div("");
  /** Null for a play that is gone. @type {Map<string, Row | null>} */
  rows = new Map();

  /** @param {Card[]} cards */
  async show(cards) {
    for (const { play } of cards) {
      if (this.rows.has(play)) continue;
      this.rows.set(play, (await get("plays", { play }).catch(() => null))?.plays[0]);
    }
    const drawn = cards.filter(({ play }) => this.rows.get(play)?.formation);
    saveCards(drawn);
    const setAll = (/** @type {string} */ name) => (/** @type {string} */ value) => this.show(drawn.map((card) => ({ ...card, [name]: value })));
    const shared = (/** @type {"hash" | "front"} */ name) => (drawn.every((card) => card[name] === drawn[0][name]) ? drawn[0][name] : "");
    fill(this.element, drawn.length === 0
      ? div("panel empty", quiet("No cards yet. Add some above, tick plays in the library, or press A on a play."))
      : [
        div("heading", h("h3", {}, `${counted(drawn.length, "card")}, in practice order`),
          div("row",
            labeled("Every card", select("Front of every card", fronts(), shared("front"), setAll("front"))),
            select("Hash of every card", HASHES, shared("hash"), setAll("hash")),
            select("Cards to a page", [["2", "Two to a page"], ["4", "Four to a page"]], loadSetting("per_page", "2"), (value) => saveSetting("per_page", value)),
            button("Remove all", () => this.show([])),
            button("Print cards", () => this.print(), "primary"))),
        div("columns three", drawn.map((_, index) => this.card(drawn, index))),
      ]);
  }

  /** @param {Card[]} cards @param {number} index */
  card(cards, index) {
    const card = cards[index];
    const row = /** @type {Row} */ (this.rows.get(card.play));
    const put = (/** @type {Card[]} */ ...some) => this.show([...cards.slice(0, index), ...some, ...cards.slice(index + 1)]);
    const move = (/** @type {number} */ from, /** @type {number} */ to) => {
      cards.splice(Math.max(to, 0), 0, ...cards.splice(from, 1));
      return this.show(cards);
    };
    return h("section", {
      className: "panel card",
      draggable: true,
      ondragstart: (event) => event.dataTransfer?.setData("card", String(index)),
      ondrop: (event) => event.dataTransfer?.types.includes("card") && move(Number(event.dataTransfer.getData("card")), index),
    },
    div("row", h("b", { className: "number" }, index + 1), div("grow", h("h3", {}, row.call), quiet(gameAndNumber(row))),
      button("‹", () => move(index, index - 1), "", "Earlier"), button("›", () => move(index, index + 1), "", "Later"), button("✕", () => put(), "", "Remove")),
    h("img", { src: url("/api/play/diagram", { id: card.play, flip: +card.flip, hash: card.hash, front: card.front }), alt: row.formation, loading: "lazy", draggable: false }),
    div("row", button("Flip", () => put({ ...card, flip: !card.flip }), card.flip ? "primary" : ""), button("Repeat", () => put(card, card)),
      select("Hash", HASHES, card.hash, (hash) => put({ ...card, hash })), select("Front", fronts(), card.front, (front) => put({ ...card, front }))));
  }

  // The tab is opened before the wait, while the browser still counts it as a response to the click.
  async print() {
    const tab = open();
    const cards = await post("cards", { cards: savedCards(), per_page: Number(loadSetting("per_page", "2")) }).catch((error) => {
      tab?.close();
      throw error;
    });
    if (!tab) return location.assign(cards.url);
    tab.location.assign(cards.url);
    const timer = setInterval(() => {
      if (!tab.closed && (tab.location.pathname !== "/cards" || tab.document.readyState !== "complete")) return;
      clearInterval(timer);
      tab.print();
    }, 100);
  }
}

/** @param {URLSearchParams} query @returns {Promise<import("./types.js").Page>} */
export async function exportPage(query) {
  withScoutedTeam(query);
  const cards = new Cards();
  const [{ count }] = await Promise.all([get("plays", query), cards.show(savedCards())]);
  const add = async (/** @type {Promise<string[]>} */ ids) => {
    addCards(await ids);
    await cards.show(savedCards());
  };
  const favourites = async () => {
    const rows = (await get("scouting", query)).favourites;
    if (!rows.length) throw new Error("No play has been run twice yet");
    return rows.map((/** @type {Row} */ row) => row.id);
  };
  const inGameOrder = new URLSearchParams([...query, ["sort", "game"]]);

  const jobs = h("ul", { className: "panel jobs" });
  /** To be saved as soon as they are ready. @type {Set<number>} */
  const wanted = new Set();
  const onJobs = () => {
    if (jobs.matches(":active")) return;
    jobs.hidden = !state.jobs.downloads.length;
    fill(jobs, state.jobs.downloads.slice(-4).map((job) => {
      const save = job.state === "done" && h("a", { href: url("/api/download", { job: job.id }), download: "" }, "Save");
      if (save && wanted.delete(job.id)) save.click();
      return jobRow(job, "making", () => post("jobs/cancel", { downloads: [job.id] }), save);
    }));
  };
  onJobs();
  return {
    element: div("",
      div("heading", h("h1", {}, `Take away ${counted(count, "play")}`)),
      filterBar("take-away", query),
      div("downloads", DOWNLOADS.map(([kind, name, words]) =>
        h("button", { className: "panel", onclick: async () => wanted.add((await post("downloads", { kind }, query)).job) }, h("b", {}, name), h("small", {}, words)))),
      jobs,
      div("heading", h("h2", {}, "Scout cards"),
        div("row", button("Add the most-run plays", () => add(favourites())), button(`Add all ${count}`, () => add(get("ids", inGameOrder))))),
      cards.element),
    onJobs,
  };
}
