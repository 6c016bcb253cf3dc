// The scout cards in practice order. They are kept in this browser.

import { counted, toast } from "./dom.js";
import { recall, remember } from "./state.js";

/** @typedef {{play: string, flip: boolean, hash: string, front: string}} Card */

const MOST_CARDS = 200;

/** @returns {Card[]} */
export const deck = () => recall("cards", []);

/** @param {Card[]} cards */
export const saveDeck = (cards) => remember("cards", cards);

/** @param {string[]} plays */
export function addCards(plays) {
  const cards = [...deck(), ...plays.map((play) => ({ play, flip: false, hash: "", front: "" }))];
  saveDeck(cards.slice(0, MOST_CARDS));
  if (cards.length > MOST_CARDS) toast(`A set holds ${MOST_CARDS} cards, so the rest were left out`, "failed");
  else toast(`Take away now has ${counted(cards.length, "card")}`);
}
