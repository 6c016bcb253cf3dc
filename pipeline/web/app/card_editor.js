// Edits one scout card. Each change is saved at once, and the server sends back the picture that would be printed.

import { get, post } from "./api.js";
import { CardBoard } from "./card_board.js";
import { frontChoices, hashChoices, listDecks, SIDES } from "./card_list.js";
import { RushPane } from "./card_rush.js";
import { button, div, fill, h, input, labeled, quiet, select, toast } from "./dom.js";
import { drawJob, drawMotion, erase, giveBall, MAX_CORNERS, moveMan, playerOf } from "./drawing_edits.js";
import { go, link } from "./state.js";

/**
 * @typedef {import("./card_list.js").Card & import("./card_board.js").Picture} WholeCard
 * @typedef {import("./card_board.js").Gesture} Gesture
 * @typedef {import("./drawing_edits.js").Drawing} Drawing
 * @typedef {import("./drawing_edits.js").Man} Man
 */

const MOVE_HINT = "Drag any man. Tap one to change his label, or to drag the corners of his line.";
const LINE_HINT = "Drag from a man, or tap him and then each corner.";
const BLOCK_HINT = "Drag from a man to his defender, or tap one and then the other.";

/** Each has its name, which for a line is the job, its words and its hint. @type {Record<string, string[][]>} */
const TOOLS = {
  offense: [
    ["move", "Move", MOVE_HINT], ["route", "Route", LINE_HINT], ["block", "Block", BLOCK_HINT], ["pass_block", "Pass block", BLOCK_HINT],
    ["pull", "Pull", "Drag from a man, behind the line, to his defender."], ["screen_block", "Screen block", BLOCK_HINT],
    ["motion", "Motion", "Drag from a man to where he is at the snap."], ["ball", "Ball", "Tap the man who gets the ball."],
    ["erase", "Erase", "Tap a man to take away his line, and again for his motion and the ball."],
  ],
  defense: [
    ["move", "Move", MOVE_HINT], ["rush", "Rush", LINE_HINT], ["man", "Man", "Drag from a defender to his man, or tap one and then the other."],
    ["zone", "Zone", "Drag from a defender to the middle of his zone."], ["motion", "Motion", "Drag from a man of the offense to where he is at the snap."],
    ["erase", "Erase", "Tap a man to take away his line."],
  ],
};
const TARGETED_JOBS = ["block", "pass_block", "pull", "screen_block", "man"];

/** @type {[string, string][]} */
const LINE_CALLS = [["base", "Base"], ["zone_left", "Zone left"], ["zone_right", "Zone right"], ["pass", "Pass protection"]];
/** @type {Record<string, string>} */
const MIRRORED_LINE_CALLS = { zone_left: "zone_right", zone_right: "zone_left" };
/** @type {[string, string][]} */
const DELIVERIES = [["handoff", "Handoff"], ["pitch", "Pitch"], ["pass", "Pass"], ["screen", "Screen"]];

class CardEditor {
  tool = "move";
  /** @type {Man | undefined} */
  chosen;
  /** The corners that have been tapped for the chosen man's line. @type {import("./types.js").Point[]} */
  tapped = [];
  /** The changes that would undo each edit. @type {object[]} */
  undos = [];
  /** Edits wait for each other, so that each starts from the latest revision. @type {Promise<unknown>} */
  saving = Promise.resolve();
  board = new CardBoard((gesture) => this.onGesture(gesture));
  heading = div("grow");
  toolbar = div("row card-tools");
  undoButton = button("Undo", () => this.undo(), "", "Z");
  hint = quiet("");
  runButton = button("Run in Rush", () => this.rush.run(), "", "Try the drawing in the simulator");
  label = div("");
  menus = div("menus");
  settings = div("card-settings", this.label, this.menus);

  /** @param {import("./card_list.js").Deck} deck @param {import("./card_list.js").Decks} stock @param {WholeCard} card */
  constructor(deck, stock, card) {
    this.deck = deck;
    this.stock = stock;
    this.card = card;
    this.address = { deck: deck.id, card: card.id };
    this.rush = new RushPane(this.address, () => this.saving.then(() => this.card.drawing));
    // These are kept while the rest is drawn again, so that typing is not interrupted.
    this.title = input("Title", card.title, (title) => this.save(() => ({ title })), { maxLength: 80 });
    this.note = h("textarea", { ariaLabel: "Note", value: card.note, maxLength: 300, rows: 2, placeholder: "What the scout team must know" });
    this.note.onchange = () => this.save(() => ({ note: this.note.value.trim() }));
    this.show();
  }

  /** @param {(card: WholeCard) => object | undefined} changesTo @param {boolean} undoable */
  save(changesTo, undoable = true) {
    const saved = this.saving.then(async () => {
      const changes = changesTo(this.card);
      if (!changes) return;
      const { revision, flip, hash, front, scout, title, note, origin, drawn, drawing } = this.card;
      try {
        this.card = await post("deck/card", { ...this.address, revision, ...changes });
        if (undoable) this.undos.push({ flip, hash, front, scout, title, note, origin, drawing: drawn ? drawing : null });
      } catch (error) {
        this.card = await get("deck/card", this.address);
        // Undoing now would throw away what the other person did.
        if (this.card.revision !== revision) this.undos = [];
        throw new Error(`That change was not saved: ${/** @type {Error} */ (error).message}`, { cause: error });
      } finally {
        this.show();
      }
    });
    this.saving = saved.catch((error) => toast(error.message, "failed"));
    return this.saving;
  }

  /** @param {(drawing: Drawing) => unknown} edit */
  redraw(edit) {
    return this.save((card) => {
      const drawing = structuredClone(card.drawing);
      edit(drawing);
      return { drawing };
    });
  }

  undo() {
    this.tapped = [];
    return this.save(() => this.undos.pop(), false);
  }

  /** @param {Man | undefined} man */
  choose(man, tool = this.tool) {
    this.label.querySelector("input")?.blur(); // which saves the last man's label
    Object.assign(this, { chosen: man, tool, tapped: [] });
    this.show();
  }

  /** @param {Gesture} gesture */
  onGesture(gesture) {
    const { from } = gesture;
    if (this.tool === "move") return this.move(gesture);
    if (this.tool === "erase") return from && this.redraw((drawing) => erase(drawing, from));
    if (this.tool === "ball") return from?.side === "offense" && this.redraw((drawing) => giveBall(drawing, from));
    return this.drawLine(gesture);
  }

  /** @param {Gesture} gesture */
  move({ dragged, from, corner, corners }) {
    const to = corners[corners.length - 1];
    const { chosen } = this;
    if (dragged && chosen && corner >= 0) return this.redraw((drawing) => (playerOf(drawing, chosen).path[corner] = to));
    this.choose(from);
    return dragged && from && this.redraw((drawing) => moveMan(drawing, from, to));
  }

  /** A drag draws a whole line. A tap chooses a man, or adds a corner to his line. @param {Gesture} gesture */
  drawLine({ dragged, from, corners, onto }) {
    const { tool } = this;
    const side = tool === "motion" ? "offense" : this.card.scout;
    if (from?.side === side) this.choose(from);
    if (dragged !== (from?.side === side) || this.chosen?.side !== side) return undefined;
    const man = this.chosen;
    const line = [...this.tapped.slice(0, MAX_CORNERS - 1), ...corners];
    const target = TARGETED_JOBS.includes(tool) ? onto(side === "offense" ? "defense" : "offense") : undefined;
    this.tapped = dragged || target ? [] : line;
    return this.redraw((drawing) => (tool === "motion" ? drawMotion(drawing, man, line) : drawJob(drawing, man, tool, line, target?.role ?? "")));
  }

  show() {
    const { card } = this;
    const tools = TOOLS[card.scout];
    const [tool, , hint] = tools.find(([name]) => name === this.tool) ?? tools[0];
    this.tool = tool;
    if (this.chosen && !playerOf(card.drawing, this.chosen)) this.chosen = undefined;
    fill(this.heading, h("h1", {}, card.heading), quiet([card.formation, card.situation].filter(Boolean).join(" · ")));
    this.showTools(tools);
    this.runButton.hidden = card.scout !== "offense";
    fill(this.hint, card.notice, " ", hint);
    this.board.show(card, this.chosen, tool === "move");
    if (document.activeElement !== this.title) Object.assign(this.title, { value: card.title, placeholder: card.heading });
    if (document.activeElement !== this.note) this.note.value = card.note;
    this.showSettings();
  }

  // Leaving a text box saves it. Controls are made again only when they differ, or the click that left the box would be lost.

  /** @param {string[][]} tools */
  showTools(tools) {
    if (this.toolbar.dataset.side !== this.card.scout) {
      this.toolbar.dataset.side = this.card.scout;
      fill(this.toolbar, tools.map(([name, words]) => button(words, () => this.choose(this.chosen, name))), this.undoButton);
    }
    for (const [i, [name]] of tools.entries()) this.toolbar.children[i].ariaPressed = String(name === this.tool);
    this.undoButton.disabled = !this.undos.length;
  }

  showSettings() {
    const { card } = this;
    const { scout, flip, hash, front, drawn, drawing } = card;
    const shown = JSON.stringify([scout, flip, hash, front, drawn, drawing.delivery]);
    if (!this.label.contains(document.activeElement)) fill(this.label, this.labelBox());
    if (this.settings.dataset.shown === shown) return;
    this.settings.dataset.shown = shown;
    fill(this.menus, this.drawingMenus(), this.viewMenus(), div("row whole-row",
      drawn && card.in_library && button("Back to the filmed play", () => this.save(() => ({ drawing: null }))),
      card.in_library && h("a", { href: link("play", undefined, { id: card.play }) }, "Watch the play")));
  }

  labelBox() {
    const { chosen, card, deck } = this;
    const circled = chosen?.side === "offense" || card.scout === "defense";
    const field = deck.labels === "jerseys" && circled ? "jersey" : "letter";
    const words = field === "jersey" ? "His jersey" : "His label";
    const box = chosen
      ? input(words, playerOf(card.drawing, chosen)[field], (label) => this.redraw((drawing) => (playerOf(drawing, chosen)[field] = label)), { maxLength: 3 })
      : h("input", { disabled: true, placeholder: "Tap a man" });
    return labeled(words, box);
  }

  /** The menus that draw many things at once. */
  drawingMenus() {
    const { card, stock } = this;
    /** @param {string} words @param {(string | [string, string])[]} choices @param {(choice: string) => object} changes */
    const menu = (words, choices, changes) => {
      const list = select(words, [["", "Choose…"], ...choices], "", (choice) => {
        list.value = "";
        return this.save(() => changes(choice));
      });
      return labeled(words, list);
    };
    const formations = menu("Start over from", stock.formations, (formation) => ({ formation, players: card.drawing.offense.length }));
    if (card.scout === "defense")
      return [menu("Coverage", stock.coverages.map((name) => [name, name.replaceAll("_", " ").replace("c", "C")]), (coverage) => ({ coverage })), formations];
    const { delivery } = card.drawing;
    const deliveries = select("Ball by", delivery ? DELIVERIES : [], delivery, (way) => this.redraw((drawing) => (drawing.delivery = way)));
    return [
      labeled("Ball by", Object.assign(deliveries, { disabled: !delivery })),
      menu("Block the line", LINE_CALLS, (call) => ({ line: (card.flip && MIRRORED_LINE_CALLS[call]) || call })),
      formations,
    ];
  }

  viewMenus() {
    const { card } = this;
    return [
      labeled("Front", select("Front", frontChoices(card.in_library), card.front, (front) => this.save(() => ({ front })))),
      labeled("Hash", select("Hash", hashChoices(card.in_library), card.hash, (hash) => this.save(() => ({ hash })))),
      labeled("Card for", select("Card for", SIDES, card.scout, (scout) => this.save(() => ({ scout })))),
      Object.assign(button("Flip", () => this.save(({ flip }) => ({ flip: !flip }))), { ariaPressed: String(card.flip) }),
    ];
  }
}

/** @param {string} deckId @param {number} cardId @returns {Promise<import("./types.js").Page>} */
export async function cardEditor(deckId, cardId) {
  /** @type {[import("./card_list.js").Deck, import("./card_list.js").Decks, WholeCard]} */
  const [deck, stock, card] = await Promise.all([get("deck", { deck: deckId }), listDecks(), get("deck/card", { deck: deckId, card: cardId })]);
  if (!card.drawing) throw new Error(card.notice);
  const editor = new CardEditor(deck, stock, card);
  const index = deck.cards.findIndex(({ id }) => id === cardId);
  /** Leaves once the last edit is saved. @param {Record<string, string>} address */
  const leave = (address) => editor.saving.then(() => go("cards", undefined, { deck: deckId, ...address }));
  /** @param {string} words @param {number} step */
  const neighbor = (words, step) => {
    const other = deck.cards[index + step];
    return Object.assign(button(words, () => leave({ card: String(other.id) })), { disabled: !other });
  };
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if ((event.ctrlKey || event.metaKey) && event.key === "z" && !document.activeElement?.matches("input, textarea")) editor.undo();
  };
  addEventListener("keydown", onKey);
  return {
    element: div("card-editor",
      div("heading", h("b", { className: "number" }, index + 1), editor.heading,
        div("row", editor.runButton, neighbor("Previous", -1), neighbor("Next", 1), button("Done", () => leave({}), "primary"))),
      div("panel", editor.toolbar, editor.board.element, editor.hint),
      h("aside", {}, editor.rush.element, div("panel", div("card-words", labeled("Title", editor.title), labeled("Note", editor.note)), editor.settings))),
    keys: { z: () => editor.undo() },
    onClose: () => {
      removeEventListener("keydown", onKey);
      editor.rush.close();
    },
  };
}
