// The values of the defense's facts, each with the words that a menu shows for it.

/** @type {Record<string, string>} */
const WORDS = { zero_high: "no deep safety", one_high: "one-high", two_high: "two-high", rush: "pass rush", gap: "gap fit", support: "run support" };

/** @param {string[]} values @returns {[string, string][]} */
const spelledOut = (values) => values.map((value) => [value, WORDS[value] ?? value.replaceAll("_", " ").replace(/^cover/, "Cover")]);

export const FRONTS = spelledOut(["over", "under", "even", "odd", "bear"]);
export const SHELLS = spelledOut(["zero_high", "one_high", "two_high"]);
export const CORNERS = spelledOut(["press", "off", "mixed"]);
export const COVERAGES = spelledOut(["cover_0", "cover_1", "cover_2_man", "cover_2", "cover_3", "cover_4", "cover_6", "prevent"]);
export const TECHNIQUES = spelledOut(["0", "1", "2i", "2", "3", "4i", "4", "5", "7", "6", "9"]);
export const JOBS = spelledOut(["rush", "gap", "support", "man", "spy", "hook", "flat", "deep_middle", "deep_third", "deep_half", "deep_quarter"]);
