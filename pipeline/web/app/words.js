// A coach's words for the codes that the API gives.

/** @type {Record<string, string>} */
const OUTCOMES = { rush: "run", interception: "intercepted" };

/** As in "run, +5". @param {string} outcome @param {number | null} gain */
export function resultWords(outcome, gain) {
  const words = OUTCOMES[outcome] ?? outcome;
  if (gain === null || outcome === "incomplete" || outcome === "interception") return words;
  const yards = Math.round(gain);
  return `${words}, ${yards > 0 ? `+${yards}` : yards || "no gain"}`;
}

/** As in "own 32". @param {number} yardsToGoal @param {{goal_to_goal: number}} field */
export function spotWords(yardsToGoal, { goal_to_goal: length }) {
  const yards = Math.round(yardsToGoal);
  if (2 * yards === length) return "midfield";
  return 2 * yards > length ? `own ${length - yards}` : `opp ${yards}`;
}

/** @type {Record<string, string>} */
const ROLES = {
  QB: "quarterback", RB: "running back", FB: "fullback", HB: "halfback", C: "center", NT: "nose tackle",
  MLB: "middle linebacker", FS: "free safety", SS: "strong safety", DB: "defensive back",
  // The simulator numbers its defenders from the offense's left.
  DL: "lineman", LB: "linebacker", CB: "corner", S: "safety",
};

/** Each of these follows an L or an R. @type {Record<string, string>} */
const SIDED_ROLES = {
  T: "tackle", G: "guard", TE: "tight end", WB: "wing", WR: "wide receiver", SR: "slot", DT: "defensive tackle",
  DE: "end", ILB: "inside linebacker", OLB: "outside linebacker", CB: "corner", NB: "nickel",
};

/** "RSR2" gives "right slot 2". @param {string} role */
export function roleWords(role) {
  const letters = role.replace(/\d+$/, "");
  const sided = /^[LR]/.test(letters) && SIDED_ROLES[letters.slice(1)];
  const words = ROLES[letters] ?? (sided ? `${letters[0] === "L" ? "left" : "right"} ${sided}` : letters);
  return `${words} ${role.slice(letters.length)}`.trim();
}
