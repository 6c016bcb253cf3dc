// The questions that the Cards page asks: a deck's name, and what a blank card starts from.

import { post } from "./api.js";
import { addToDeck, createDeck, freeName, frontChoices, SIDES } from "./card_list.js";
import { openDialog } from "./dialog.js";
import { button, counted, div, fill, h, labeled, select } from "./dom.js";
import { go, loadSetting, saveSetting } from "./state.js";

/** @typedef {import("./card_list.js").Decks} Decks */

/** A refusal is shown in the dialog, which stays open. @param {string} title @param {string} verb @param {Node} fields @param {() => Promise<unknown>} action */
function ask(title, verb, fields, action) {
  const refusal = h("p", { className: "doubts", hidden: true });
  /** @type {HTMLFormElement} */
  const form = h("form", { className: "question-form" }, fields, refusal, button(verb, () => form.requestSubmit(), "primary"));
  const dialog = openDialog(title, form);
  form.onsubmit = async (event) => {
    event.preventDefault();
    try {
      await action();
      dialog.close();
    } catch (error) {
      fill(refusal, /** @type {Error} */ (error).message);
      refusal.hidden = false;
    }
  };
}

/** @param {Decks} library @param {import("./card_list.js").Deck | null} deck @param {() => Promise<unknown>} onChange */
export function deckButtons(library, deck, onChange) {
  /** @param {string} title @param {string} value @param {(name: string) => Promise<unknown>} action */
  const askForName = (title, value, action) => {
    const name = h("input", { value, required: true, maxLength: 80, autofocus: true, autocomplete: "off" });
    ask(title, "Save", labeled("Deck's name", name), () => action(name.value).then(onChange));
    name.select();
  };
  const create = button("New deck", () => askForName("New deck", freeName("Scout cards", library), createDeck));
  if (!deck) return [create];
  const remove = async () => {
    if (!confirm(`Delete "${deck.name}" for the whole staff? It cannot be brought back.`)) return;
    await post("deck/delete", { deck: deck.id });
    await onChange();
  };
  return [
    create,
    button("Rename", () => askForName("Rename the deck", deck.name, (name) => post("deck", { deck: deck.id, name }))),
    button("Copy", () => askForName("Copy the deck", freeName(deck.name, library), (name) => createDeck(name, { copy: deck.id }))),
    button("Delete", remove),
  ];
}

/** Adds a blank card to the current deck, and opens its editor. @param {Decks} library */
export function askForBlankCard({ formations }) {
  const last = loadSetting("blank_card", { players: "11", formation: formations[0], front: "4-3", scout: "offense" });
  const front = select("Front", frontChoices(false), last.front, () => {});
  const usualFront = (/** @type {string} */ count) => (front.value = Number(count) > 9 ? "4-3" : "3-2 eight-man");
  const players = select("Men a side", ["11", "12", "9", "8"], last.players, usualFront);
  const formation = select("Formation", formations, last.formation, () => {});
  const scout = select("Card for", SIDES, last.scout, () => {});
  const fields = div("row", labeled("Card for", scout), labeled("Men a side", players), labeled("Formation", formation), labeled("Front", front));
  ask("Blank card", "Start drawing", fields, async () => {
    const chosen = { players: players.value, formation: formation.value, front: front.value, scout: scout.value };
    saveSetting("blank_card", chosen);
    const { id, cards, refused } = await addToDeck([{ ...chosen, players: Number(chosen.players) }]);
    if (refused.length) throw new Error(`The deck is full, with ${counted(cards.length, "card")}`);
    go("cards", undefined, { deck: id, card: String(cards[cards.length - 1].id) });
  });
}
