// A play's row in a coach's words, and the edits that his typing in it stands for.

/** @typedef {import("./types.js").Row} Row @typedef {import("./types.js").Edit} Edit */

const DOWNS = ["Try", "1st", "2nd", "3rd", "4th"];

/** As in "3 & 7". @param {Row} row */
export const downText = (row) => [row.down, row.distance].filter((part) => part !== null).join(" & ");

/** From "3 7", "3&7" or "37". @param {string} text @returns {Edit[]} */
export function downEdits(text) {
  const [, down = text, distance = ""] = text.match(/^(\d)\D*(\d*)$/) ?? [];
  return [{ fix: "down", value: down }, { fix: "distance", value: distance }];
}

/** As in "+12". @param {Row} row */
export function gainText({ gain }) {
  if (gain === null) return "";
  return Math.round(gain) > 0 ? `+${Math.round(gain)}` : String(Math.round(gain));
}

/** From "12", "+12", "-3", "TD" or "12 TD". @param {string} text @returns {Edit[]} */
export function gainEdits(text) {
  const scored = /\s*td$/i;
  const gain = { fix: "gain", value: text.replace(scored, "").replace(/^\+/, "") };
  if (!scored.test(text)) return [gain];
  return [...(gain.value ? [gain] : []), { fix: "touchdown", value: "yes" }];
}

/** As in "3rd & 7". @param {Row} row */
export const situationText = ({ down, distance }) =>
  (down === null ? "" : [DOWNS[down], distance].filter((part) => part !== null).join(" & "));

/** All that a coach says of a play before he shows it, and how it went. @param {Row} row */
export const factsOf = (row) => [row.team, situationText(row), row.ball_on, row.formation, row.call, row.result].filter(Boolean);
