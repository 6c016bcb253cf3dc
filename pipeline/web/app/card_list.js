// The library's decks of scout cards, and the one that this browser adds to.

import { get, post } from "./api.js";
import { counted, h, toast } from "./dom.js";
import { loadSetting, saveSetting, state } from "./state.js";

/**
 * @typedef {{id: number, revision: number, play: string, in_library: boolean, drawn: boolean, flip: boolean, hash: string,
 *   front: string, scout: string, title: string, note: string, origin: string, heading: string, formation: string,
 *   situation: string, source: string, notice: string}} Card
 * @typedef {{id: string, name: string, labels: string, per_page: number, cards: Card[]}} Deck
 * @typedef {{decks: {id: string, name: string, cards: number}[], faults: string[], formations: string[], coverages: string[]}} Decks
 */

/** @type {[string, string][]} */
export const SIDES = [["offense", "Scout offense"], ["defense", "Scout defense"]];

/** @param {boolean} filmed @returns {[string, string][]} */
export const hashChoices = (filmed) => [["", filmed ? "Hash: filmed" : "Any hash"], ["left", "Left hash"], ["middle", "Middle"], ["right", "Right hash"]];

/** @param {boolean} filmed @returns {[string, string][]} */
export function frontChoices(filmed) {
  /** @type {[string, string][]} */
  const stock = state.vocabulary.fronts.map((front) => [front, front === "none" ? "No defense" : front]);
  return filmed ? [["", "Front: filmed"], ...stock] : stock;
}

/** @param {string} name @param {Decks} library */
export function freeName(name, { decks }) {
  const taken = (/** @type {string} */ wanted) => decks.some((deck) => deck.name.toLowerCase() === wanted.toLowerCase());
  let free = name;
  for (let number = 2; taken(free); ++number) free = `${name} ${number}`;
  return free;
}

/** Makes a deck, which becomes the current one. @param {string} name @param {{copy?: string}} from @returns {Promise<Deck>} */
export async function createDeck(name, from = {}) {
  const deck = await post("decks", { name, ...from });
  saveSetting("deck", deck.id);
  return deck;
}

/** Earlier releases kept one list of cards in the browser. It is forgotten there only once a deck has it. */
async function moveBrowserCards() {
  /** @type {object[]} */
  const cards = loadSetting("cards", []);
  if (!cards.length) return;
  const { id, name } = await createDeck(freeName("Saved cards", await get("decks")));
  await post("deck/add", { deck: id, cards });
  saveSetting("cards", []);
  await post("deck", { deck: id, per_page: Number(loadSetting("per_page", "2")) });
  toast(`This browser's cards are now in the library, as "${name}"`);
}

/** @type {Promise<void> | undefined} */
let moving;

/** The decks, and the id of the current one, which is empty if there are none. @returns {Promise<Decks & {current: string}>} */
export async function listDecks() {
  await (moving ??= moveBrowserCards());
  /** @type {Decks} */
  const library = await get("decks");
  const current = library.decks.find((deck) => deck.id === loadSetting("deck", "")) ?? library.decks[0];
  return { ...library, current: current?.id ?? "" };
}

/** Additions wait for each other, so that two quick ones make one first deck. @type {Promise<unknown>} */
let adding = Promise.resolve();

/** Adds to the current deck, or to a first one. @param {object[]} cards @returns {Promise<Deck & {refused: string[]}>} */
export function addToDeck(cards) {
  const added = adding.then(async () => {
    const deck = (await listDecks()).current || (await createDeck("Scout cards")).id;
    return post("deck/add", { deck, cards });
  });
  adding = added.catch(() => {});
  return added;
}

/** @param {string[]} plays @param {string} scout the side that the scout team plays */
export async function addCards(plays, scout = "offense") {
  // One more than a deck holds is enough for the server to say that it is full.
  const { name, cards, refused } = await addToDeck(plays.slice(0, 201).map((play) => ({ play, scout })));
  if (refused.length) toast(`"${name}" has ${counted(cards.length, "card")}. The rest were left out: ${refused[0]}`, "failed");
  else toast(`"${name}" now has ${counted(cards.length, "card")}`);
}

/** The tab is opened before the wait, while the browser still counts it as a response to the click. @param {string} deck */
export async function printDeck(deck) {
  const tab = open();
  const cards = await post("cards", { deck }).catch((error) => {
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

/** Downloads a deck, or one of its cards, as a Rush playbook. @param {{deck: string, card?: number}} chosen */
export async function exportPlaybook(chosen) {
  const { url, plays, left_out: leftOut } = await post("deck/playbook", chosen);
  h("a", { href: url, download: "" }).click();
  if (leftOut.length) toast(`Exported ${counted(plays, "play")} and left out ${leftOut.length}, such as ${leftOut[0]}`, "failed");
}
