// Controls that each show one fact of a play with its source, and correct it. They are made once and
// then updated, so that a correction never takes away the box that is being typed in.

import { button, div, fill, h, input, select } from "./dom.js";
import { state } from "./state.js";
import { spotWords } from "./words.js";

/**
 * @typedef {import("./types.js").Play} Play
 * @typedef {import("./types.js").Edit} Edit
 * @typedef {{shown?: (play: Play) => string, edits?: (text: string) => Edit[], more?: Partial<HTMLInputElement>}} BoxOptions
 */

/** @type {Record<string, [string, string]>} */
const SOURCES = {
  clip: ["film", "Read from this play's film"],
  game: ["game", "Worked out from the plays around it"],
  sheet: ["sheet", "From the staff's sheet"],
  coach: ["typed", "Typed here"],
};

/** @param {Play} play @param {string} fix */
export const valueOf = (play, fix) => play.chart[fix]?.value ?? "";

/** @param {Play} play @param {string} fix @param {string} value */
function inWords(play, fix, value) {
  if (fix === "line") return spotWords(Number(value), state.vocabulary.fields[play.field]);
  if (fix === "gain") return Number(value) > 0 ? `+${value}` : value;
  return value === "rush" ? "run" : value.replaceAll("_", " ");
}

export class FactControls {
  /** @type {((play: Play) => void)[]} */
  updates = [];

  /** @param {(...edits: Edit[]) => unknown} correct */
  constructor(correct) {
    this.correct = correct;
  }

  /** @param {Play} play */
  update(play) {
    for (const update of this.updates) update(play);
  }

  /** A control under its name and its source, and over what the overruled sources said.
   * @param {string} name @param {string} fix @param {HTMLElement} control */
  field(name, fix, control) {
    const source = h("i");
    const overruled = h("small", { className: "overruled" });
    this.updates.push((play) => {
      const fact = play.chart[fix];
      const [word, title] = SOURCES[fact?.source] ?? ["", ""];
      Object.assign(source, { textContent: word, title, className: `source ${fact?.source}` });
      const others = [["sheet", fact?.on_sheet], ["film", fact?.on_film]].filter(([, value]) => value);
      fill(overruled, others.map(([where, value]) => `${where}: ${inWords(play, fix, value)}`).join(" · "));
    });
    const element = div("fact", h("span", {}, name, source), control, overruled);
    element.dataset.fact = fix;
    return element;
  }

  /** @param {string} name @param {string} fix @param {BoxOptions} options */
  input(name, fix, { shown = (play) => valueOf(play, fix), edits = (value) => [{ fix, value }], more = {} } = {}) {
    // An edit is sent on leaving the box, because text that a shortcut key put there fires no change event.
    let saved = "";
    const box = input(name, "", () => {}, more);
    box.onfocus = () => box.select();
    box.onblur = () => box.value.trim() !== saved && this.correct(...edits((saved = box.value.trim())));
    box.onkeydown = ({ key }) => {
      if (key === "Escape") box.value = saved;
      if (key === "Enter" || key === "Escape") box.blur();
    };
    this.updates.push((play) => {
      if (document.activeElement !== box) box.value = saved = shown(play);
    });
    return box;
  }

  /** @param {string} name @param {string} fix @param {BoxOptions} [options] */
  box(name, fix, options) {
    return this.field(name, fix, this.input(name, fix, options));
  }

  /** A menu whose blank choice takes the correction back.
   * @param {string} name @param {string} fix @param {(string | [string, string])[]} choices */
  menu(name, fix, choices) {
    const menu = select(name, [["", "–"], ...choices], "", (value) => this.correct({ fix, value }));
    this.updates.push((play) => {
      const value = valueOf(play, fix);
      if (![...menu.options].some((option) => option.value === value)) menu.add(new Option(value));
      menu.value = value;
    });
    return this.field(name, fix, menu);
  }

  /** A button that is down while its fact has its value. With `otherwise`, a second click gives it that one.
   * @param {string} words @param {string} fix @param {string} value @param {string} [otherwise] */
  choice(words, fix, value, otherwise) {
    const element = button(words, () => {
      element.blur();
      return this.correct({ fix, value: element.ariaPressed === "true" ? (otherwise ?? value) : value });
    });
    this.updates.push((play) => (element.ariaPressed = String(valueOf(play, fix) === value)));
    return element;
  }

  /** @param {HTMLElement} element @param {(play: Play) => boolean} isWanted */
  only(element, isWanted) {
    this.updates.push((play) => (element.hidden = !isWanted(play)));
    return element;
  }
}
