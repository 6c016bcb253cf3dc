// A deck of scout cards in practice order. With a card in the address, the page is that card's editor.

import { get, post, url } from "./api.js";
import { cardEditor } from "./card_editor.js";
import { addCards, exportPlaybook, frontChoices, hashChoices, listDecks, printDeck, SIDES } from "./card_list.js";
import { askForBlankCard, deckButtons } from "./deck_dialogs.js";
import { button, counted, div, fill, h, quiet, select } from "./dom.js";
import { filterBar, withScoutedTeam } from "./filters.js";
import { link, loadSetting, saveSetting } from "./state.js";

/** @typedef {import("./card_list.js").Card} Card @typedef {import("./card_list.js").Deck} Deck */

// Another browser's changes show within this long.
const REFRESH_MS = 3000;

class DeckView {
  heading = div("heading");
  faults = div("");
  tools = div("");
  grid = div("");
  /** @type {Deck | null} */
  deck = null;
  /** Counts the changes begun here, so that a refresh that one overtook is dropped. */
  changes = 0;

  async load() {
    const library = await listDecks();
    const deck = library.current ? await get("deck", { deck: library.current }) : null;
    const choose = (/** @type {string} */ id) => {
      saveSetting("deck", id);
      return this.load();
    };
    fill(this.heading, h("h1", {}, "Scout cards"),
      deck && select("Deck", library.decks.map(({ id, name }) => [id, name]), deck.id, choose),
      div("row", deckButtons(library, deck, () => this.load())),
      div("row", button("Blank card", () => askForBlankCard(library)),
        deck && button("Export playbook", () => exportPlaybook({ deck: deck.id }), "", "The offense's cards, as a playbook for the simulator"),
        deck && button("Print cards", () => printDeck(deck.id), "primary")));
    fill(this.faults, library.faults.map((fault) => h("p", { className: "doubts" }, fault)));
    this.show(deck);
  }

  async refresh() {
    if (!this.deck || document.activeElement?.matches("select")) return; // an open menu would close
    const { deck, changes } = this;
    const latest = await get("deck", { deck: deck.id }).catch(() => undefined);
    if (this.deck !== deck || this.changes !== changes) return;
    if (latest?.name !== deck.name) await this.load().catch(() => {}); // the page's header says when the server is down
    else if (JSON.stringify(latest) !== JSON.stringify(deck)) this.show(latest);
  }

  /** @param {string} endpoint @param {object} change */
  async change(endpoint, change) {
    ++this.changes;
    this.show(await post(endpoint, { deck: this.deck?.id, ...change }));
  }

  /** @param {Deck | null} deck */
  show(deck) {
    this.deck = deck;
    for (const each of this.heading.querySelectorAll(".row:last-child button:not(:first-child)")) each.toggleAttribute("disabled", !deck?.cards.length);
    if (!deck?.cards.length) {
      fill(this.tools);
      fill(this.grid, div("panel empty", quiet("No cards yet. Add plays above, select them in the library, press A on a play, or start a blank card.")));
      return;
    }
    const { cards } = deck;
    const ids = cards.map((card) => card.id);
    /** @param {string} words @param {"hash" | "front" | "scout"} name @param {[string, string][]} choices */
    const forEvery = (words, name, choices) => {
      const shared = cards.every((card) => card[name] === cards[0][name]);
      const menu = select(words, choices, shared ? cards[0][name] : "Mixed", (value) => this.change("deck/cards", { cards: ids, [name]: value }));
      if (!shared) menu.selectedOptions[0].disabled = true;
      return menu;
    };
    fill(this.tools, div("heading", h("h3", {}, `${counted(cards.length, "card")}, in practice order`),
      div("row", h("span", { className: "quiet" }, "Every card"),
        forEvery("Side of every card", "scout", SIDES), forEvery("Front of every card", "front", frontChoices(true)), forEvery("Hash of every card", "hash", hashChoices(true)),
        select("Labels", [["letters", "X, Y, Z letters"], ["jerseys", "Jersey numbers"]], deck.labels, (labels) => this.change("deck", { labels })),
        select("Cards to a page", [["1", "One to a page"], ["2", "Two to a page"], ["4", "Four to a page"]], String(deck.per_page),
          (count) => this.change("deck", { per_page: Number(count) })))));
    fill(this.grid, div("columns three", cards.map((_, index) => this.card(deck, index))));
  }

  /** @param {Deck} deck @param {number} index */
  card(deck, index) {
    const card = deck.cards[index];
    const set = (/** @type {object} */ change) => this.change("deck/cards", { cards: [card.id], ...change });
    /** @param {number} from @param {number} to */
    const move = (from, to) => this.change("deck/move", { card: deck.cards[from].id, before: deck.cards[to > from ? to + 1 : to]?.id ?? null });
    /** @param {string} sign @param {string} words @param {() => unknown} action */
    const small = (sign, words, action, disabled = false) => Object.assign(button(sign, action, "", words), { ariaLabel: words, disabled });
    const editor = link("cards", undefined, { deck: deck.id, card: String(card.id) });
    const picture = url("/api/deck/card/diagram", { deck: deck.id, card: card.id, revision: card.revision, labels: deck.labels });
    const pictured = card.in_library || card.drawn;
    return h("section", {
      className: "panel card",
      draggable: true,
      ondragstart: (event) => event.dataTransfer?.setData("card", String(index)),
      ondrop: (event) => event.dataTransfer?.types.includes("card") && move(Number(event.dataTransfer.getData("card")), index),
    },
    h("header", {}, h("b", { className: "number" }, index + 1), div("grow", h("h3", {}, card.heading), quiet(card.formation)),
      small("‹", "Earlier", () => move(index, index - 1), index === 0), small("›", "Later", () => move(index, index + 1), index + 1 === deck.cards.length),
      small("✕", "Remove", () => (!card.drawn || confirm("Remove this card and your drawing on it?")) && this.change("deck/remove", { cards: [card.id] }))),
    pictured && h("a", { href: editor, draggable: false }, h("img", { src: picture, alt: `Edit card ${index + 1}`, loading: "lazy", draggable: false })),
    card.notice && h("p", { className: "doubts" }, card.notice),
    card.note && h("p", { className: "note" }, card.note),
    h("small", {}, card.in_library ? h("a", { href: link("play", undefined, { id: card.play }), draggable: false }, card.source) : card.source),
    pictured && div("row", button("Edit", () => location.assign(editor)),
      Object.assign(button("Flip", () => set({ flip: !card.flip })), { ariaPressed: String(card.flip) }),
      button("Repeat", () => this.change("deck/repeat", { card: card.id })),
      select("Hash", hashChoices(card.in_library), card.hash, (hash) => set({ hash })),
      select("Front", frontChoices(card.in_library), card.front, (front) => set({ front }))));
  }
}

/** One play of each call that was made most often. It serves plays that have no film to be grouped by. @param {URLSearchParams} query */
async function commonestCalls(query) {
  const narrowed = (/** @type {Record<string, string>} */ more) => new URLSearchParams([...query, ...Object.entries(more)]);
  /** @type {{value: string, plays: number}[]} */
  const calls = (await get("columns", narrowed({ column: "call", limit: "8" }))).columns[0].values;
  const repeated = calls.filter(({ value, plays }) => value && plays > 1);
  return Promise.all(repeated.map(async ({ value }) => (await get("ids", narrowed({ where: `call=${value}` })))[0]));
}

/** @param {URLSearchParams} query @param {() => Promise<void>} onAdded */
async function playPicker(query, onAdded) {
  const { count } = await get("plays", query);
  const add = async (/** @type {Promise<string[]>} */ ids) => {
    await addCards(await ids, loadSetting("scout", "offense"));
    await onAdded();
  };
  const mostRun = async () => {
    const rows = (await get("scouting", query)).favourites;
    const ids = rows.length ? rows.map((/** @type {import("./types.js").Row} */ row) => row.id) : await commonestCalls(query);
    if (!ids.length) throw new Error("No play has been run twice yet");
    return ids;
  };
  return h("details", { className: "panel picker" }, h("summary", {}, "Add plays from the library"), filterBar("cards", query),
    div("row", select("Side of the new cards", SIDES, loadSetting("scout", "offense"), (side) => saveSetting("scout", side)),
      button("Add the most-run plays", () => add(mostRun())),
      Object.assign(button(`Add all ${count}`, () => add(get("ids", new URLSearchParams([...query, ["sort", "game"]])))), { disabled: !count })));
}

/** @param {URLSearchParams} query @returns {Promise<import("./types.js").Page>} */
export async function cardsPage(query) {
  if (query.has("card")) return cardEditor(query.get("deck") ?? "", Number(query.get("card")));
  const filtered = location.hash.includes("?") && !query.has("deck");
  if (query.has("deck")) saveSetting("deck", query.get("deck"));
  query.delete("deck");
  const view = new DeckView();
  const [picker] = await Promise.all([playPicker(withScoutedTeam(query), () => view.load()), view.load()]);
  picker.open = filtered || !view.deck?.cards.length;
  const timer = setInterval(() => view.refresh(), REFRESH_MS);
  return {
    element: div("", view.heading, view.faults, picker, view.tools, view.grid),
    onLibrary: () => view.refresh(),
    onClose: () => clearInterval(timer),
  };
}
