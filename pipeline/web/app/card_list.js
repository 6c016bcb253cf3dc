// The scout cards in practice order. They are kept in this browser.

import { counted, toast } from "./dom.js";
import { loadSetting, saveSetting } from "./state.js";

/** @typedef {{play: string, flip: boolean, hash: string, front: string}} Card */

const MAX_CARDS = 200;

/** @returns {Card[]} */
export const savedCards = () => loadSetting("cards", []);

/** @param {Card[]} cards */
export const saveCards = (cards) => saveSetting("cards", cards);

/** @param {string[]} plays */
export function addCards(plays) {
  const cards = [...savedCards(), ...plays.map((play) => ({ play, flip: false, hash: "", front: "" }))];
  saveCards(cards.slice(0, MAX_CARDS));
  if (cards.length > MAX_CARDS) toast(`A set holds ${MAX_CARDS} cards, so the rest were left out`, "failed");
  else toast(`Take away now has ${counted(cards.length, "card")}`);
}
