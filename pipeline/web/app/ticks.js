// The ticked plays, in the order in which they were ticked. They last as long as the browser's tab.

import { state } from "./state.js";

const KEY = `${state.library.name}:ticked`;

/** @type {string[]} */
let ticked = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");

export const tickedPlays = () => ticked;

/** @param {string[]} ids */
export function setTicked(ids) {
  ticked = [...new Set(ids)];
  sessionStorage.setItem(KEY, JSON.stringify(ticked));
}

/** @param {string[]} ids @param {boolean} wanted */
export function tick(ids, wanted) {
  const changed = new Set(ids);
  setTicked(wanted ? [...ticked, ...ids] : ticked.filter((id) => !changed.has(id)));
}
