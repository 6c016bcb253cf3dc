// The selected plays, in the order in which they were selected. They last as long as the browser's tab.

import { state } from "./state.js";

const KEY = `${state.library.name}:selected`;

/** @type {string[]} */
let selected = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");

export const selectedPlays = () => selected;

/** @param {string[]} ids @param {boolean} wanted */
export function setSelected(ids, wanted) {
  const changed = new Set(ids);
  selected = wanted ? [...new Set([...selected, ...ids])] : selected.filter((id) => !changed.has(id));
  sessionStorage.setItem(KEY, JSON.stringify(selected));
}
