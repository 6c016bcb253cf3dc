// The settings that the scouting report and the game plan share.

import { input, labeled, select } from "./dom.js";
import { go } from "./state.js";

/**
 * @param {string} page
 * @param {URLSearchParams} query
 * @param {string[]} columns those that can be a table's rows
 */
export function reportSettings(page, query, columns) {
  const buckets = (/** @type {string} */ name, /** @type {string} */ words, /** @type {string} */ usual) =>
    labeled(words, input(words, query.get(name) ?? usual, (text) => go(page, query, { [name]: text.replaceAll(" ", "") })));
  // A sheet's columns are in upper case, and matter most to the staff that typed them.
  const ofSheets = columns.filter((name) => name === name.toUpperCase());
  const choices = [...ofSheets, ...columns.filter((name) => !ofSheets.includes(name))];
  const withWords = (/** @type {string} */ name) => /** @type {[string, string]} */ ([name, name === "odk" ? "ODK, after any flip" : name]);
  return [
    labeled("Add a table by", select("Add a table by", [["", "Any column"], ...choices.map(withWords)], query.get("rows") ?? "", (rows) => go(page, query, { rows }))),
    buckets("distances", "To go: up to 3, 6, 10…", "3,6,10"),
    buckets("zones", "Zones: inside the 5, 20…", "5,20,49,89"),
  ];
}
