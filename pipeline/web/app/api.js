import { counted, toast } from "./dom.js";

/** @typedef {Record<string, string | number> | URLSearchParams} Query */

/** @param {string} path @param {Query} query */
export const url = (path, query = {}) =>
  `${path}?${new URLSearchParams(/** @type {Record<string, string>} */ (query))}`;

/** @param {string} address @param {RequestInit} [options] */
async function call(address, options) {
  const response = await fetch(address, options).catch(() => {
    throw new Error("The film room is not running. Start it again with 'filmroom serve'.");
  });
  const body = await response.json();
  if (!response.ok) throw new Error(body.error);
  return body;
}

/** @param {string} endpoint @param {Query} [query] */
export const get = (endpoint, query) => call(url(`/api/${endpoint}`, query));

/** @param {string} endpoint @param {object} body @param {Query} [query] */
export const post = (endpoint, body, query) =>
  call(url(`/api/${endpoint}`, query), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });

/**
 * Corrects, undoes or removes plays, and tells of any that were refused.
 * @param {"corrections" | "undo" | "remove"} endpoint
 * @param {string[]} plays
 * @param {import("./types.js").Edit[]} edits
 * @returns {Promise<boolean>} whether all were changed
 */
export async function change(endpoint, plays, edits = []) {
  const { changed, refused } = await post(endpoint, { plays, edits });
  if (refused.length) toast(`${counted(refused.length, "play")} not changed: ${refused[0].cause}`, "failed");
  else if (changed > 1) toast(`Changed ${counted(changed, "play")}`);
  return !refused.length;
}
