// The state that all pages share, which main.js keeps up to date.

import { get } from "./api.js";

export const state = {
  /** @type {import("./types.js").Library} */
  library: await get("library"),
  /** @type {import("./types.js").Vocabulary} */
  vocabulary: await get("vocabulary"),
  /** @type {import("./types.js").Jobs} */
  jobs: await get("jobs"),
};

/** @param {import("./types.js").Job} job */
export const isLive = (job) => job.state === "waiting" || job.state === "running";

/** What this browser last chose, for this library. @template T @param {string} name @param {T} absent @returns {T} */
export const loadSetting = (name, absent) => JSON.parse(localStorage.getItem(`${state.library.name}:${name}`) ?? "null") ?? absent;

/** @param {string} name @param {unknown} value */
export const saveSetting = (name, value) => localStorage.setItem(`${state.library.name}:${name}`, JSON.stringify(value));

/**
 * The address of a page. An empty change takes its name out of the query.
 * @param {string} page
 * @param {URLSearchParams} query
 * @param {Record<string, string>} changes
 */
export function link(page, query = new URLSearchParams(), changes = {}) {
  const changed = new URLSearchParams(query);
  for (const [name, value] of Object.entries(changes)) {
    if (value) changed.set(name, value);
    else changed.delete(name);
  }
  return `#/${page}?${changed}`;
}

/** @param {Parameters<typeof link>} address */
export const go = (...address) => location.assign(link(...address));
