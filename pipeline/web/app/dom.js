// Building pages. Text is only ever added as text.

/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Child | Child[])[]} children
 */
export function h(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  fill(element, ...children);
  return /** @type {HTMLElementTagNameMap[Tag]} */ (element);
}

/** @param {Element} element @param {(Child | Child[])[]} children */
export function fill(element, ...children) {
  const shown = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
}

/** @param {string} className @param {(Child | Child[])[]} children */
export const div = (className, ...children) => h("div", { className }, ...children);

/** @param {string} text */
export const quiet = (text) => h("p", { className: "quiet" }, text);

/** @param {string} text @param {() => unknown} action */
export const button = (text, action, className = "", title = "") =>
  h("button", { type: "button", className, title, onclick: () => action() }, text);

/** @param {string} text @param {Node} control */
export const labeled = (text, control) => h("label", {}, h("span", {}, text), control);

/**
 * @param {string} name
 * @param {(string | [string, string])[]} choices values, or values with their words
 * @param {string} value
 * @param {(value: string) => unknown} onChange
 */
export function select(name, choices, value, onChange) {
  const pairs = choices.map((choice) => (typeof choice === "string" ? [choice, choice] : choice));
  if (!pairs.some(([known]) => known === value)) pairs.push([value, value]);
  const element = h("select", { ariaLabel: name }, pairs.map(([known, words]) => h("option", { value: known }, words)));
  element.value = value;
  element.onchange = () => {
    element.blur();
    onChange(element.value);
  };
  return element;
}

/**
 * @param {string} name
 * @param {string | number | null} value
 * @param {(value: string) => unknown} onChange
 * @param {Partial<HTMLInputElement>} more
 */
export function input(name, value, onChange, more = {}) {
  const element = h("input", { ariaLabel: name, value: String(value ?? ""), autocomplete: "off", ...more });
  element.onchange = () => onChange(element.value.trim());
  return element;
}

/** A text box with suggestions. @param {HTMLInputElement} box @param {string[]} words */
export function withSuggestions(box, words) {
  const id = `words-${box.ariaLabel}`.replaceAll(" ", "-");
  box.setAttribute("list", id);
  return h("span", {}, box, h("datalist", { id }, words.map((value) => h("option", { value }))));
}

/** @param {string} status */
export const badge = (status) => h("span", { className: `status ${status}` }, status);

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {import("./types.js").Row} row */
export const gameAndNumber = (row) => `${row.game}, ${row.number === null ? row.source : `play ${row.number}`}`;

let toastTimer = 0;

/** @param {string} text */
export function toast(text, className = "") {
  const element = /** @type {HTMLElement} */ (document.getElementById("toast"));
  Object.assign(element, { textContent: text, className, hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (element.hidden = true), className ? 8000 : 2500);
}
