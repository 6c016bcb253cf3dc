// The facts of a whole play, with the commonest corrections first.

import { CORNERS, COVERAGES, FRONTS, SHELLS } from "./defense_words.js";
import { button, div, fill, h } from "./dom.js";
import { FactControls, valueOf } from "./fact_controls.js";
import { downEdits, downText, gainEdits, gainText } from "./row_text.js";
import { loadSetting, saveSetting, state } from "./state.js";
import { resultWords, spotWords } from "./words.js";

/** @typedef {import("./types.js").Play} Play @typedef {import("./types.js").Edit} Edit */

const FLANKS = ["left", "middle", "right"];
const YES_NO = ["yes", "no"];
/** @type {[string, string][]} */
const OUTCOMES = [["rush", "Run"], ["complete", "Complete"], ["incomplete", "Incomplete"], ["sack", "Sack"], ["scramble", "Scramble"], ["interception", "Picked off"]];
/** @type {[string, string][]} */
const KICKS = [["kickoff", "kickoff"], ["punt", "punt"], ["field_goal", "field goal"], ["try", "extra point"]];
/** @type {[string, string][]} */
const BACKFIELDS = [["shotgun", "Gun"], ["pistol", "Pistol"], ["under_center", "Under"]];
const PASS_ZONES = ["behind", "short", "deep"].flatMap((depth) => FLANKS.map((side) => `${depth} ${side}`));

/** @param {Edit} edit */
function alternativeWords({ fix, value = "" }) {
  if (fix === "gain") return `Make it ${Number(value) > 0 ? "+" : ""}${value}`;
  if (fix === "direction") return `They are going ${value}`;
  return `Make it ${fix === "outcome" ? resultWords(value, null) : value.replace("-", " ")}`;
}

/** A part of the chart that stays open or closed from play to play. @param {string} title @param {HTMLElement[]} children */
function folded(title, ...children) {
  const element = h("details", { open: loadSetting(title, false) }, h("summary", {}, title), children);
  element.ontoggle = () => saveSetting(title, element.open);
  return element;
}

/** @param {FactControls} facts @param {HTMLInputElement} gain */
function resultForm(facts, gain) {
  return [
    facts.field("Result", "outcome", div("choices", OUTCOMES.map(([value, words]) => facts.choice(words, "outcome", value)))),
    div("form gain",
      facts.field("Gain", "gain", gain),
      facts.choice("Touchdown", "touchdown", "yes", "no")),
    div("choices marks",
      facts.choice("Penalty", "mark", "penalty", "none"), facts.choice("Fumble", "mark", "fumble", "none"),
      facts.choice("Kick", "mark", "kick"), facts.choice("No play", "mark", "no-play")),
    facts.only(facts.menu("Kind of kick", "kick", KICKS), (play) => valueOf(play, "type") === "kick"),
  ];
}

/** @param {FactControls} facts @param {string[]} teams */
function situationForm(facts, teams) {
  return [
    div("form thirds",
      facts.field("Down", "down", facts.input("Down and distance", "down", { shown: downText, edits: downEdits, more: { placeholder: "3 & 7" } })),
      facts.box("Ball on", "line", {
        shown: (play) => (play.yards_to_goal === null ? "" : spotWords(play.yards_to_goal, state.vocabulary.fields[play.field])),
        more: { placeholder: "own 32", title: "own 32 or -32; opp 15 or 15" },
      }),
      facts.menu("Hash", "hash", FLANKS)),
    div("form",
      facts.menu("Offense", "offense", teams),
      facts.field("Going", "direction", div("choices two", facts.choice("← Left", "direction", "left"), facts.choice("Right →", "direction", "right")))),
  ];
}

/** A staff's name for something. Until there is one, filmroom's own is shown in gray.
 * @param {FactControls} facts @param {string} name @param {"formation" | "call"} fix */
function nameBox(facts, name, fix) {
  const box = facts.input(name, fix);
  facts.updates.push((play) => (box.placeholder = box.title = play[fix]));
  return facts.field(name, fix, box);
}

/** @param {FactControls} facts */
function offenseForm(facts) {
  /** @type {(name: string, fix: string, values: [string, string][]) => HTMLElement} */
  const choices = (name, fix, values) => facts.field(name, fix, div("choices", values.map(([value, words]) => facts.choice(words, fix, value))));
  return [
    div("form", nameBox(facts, "Formation", "formation"), nameBox(facts, "Call", "call")),
    div("form wide-first",
      choices("Backfield", "backfield", BACKFIELDS),
      facts.box("Receivers", "receivers", { more: { title: "Receivers to the left and right, as in 3x1" } })),
    choices("Play goes", "side", [["left", "Left"], ["middle", "Middle"], ["right", "Right"]]),
    folded("More of the offense", div("form thirds",
      facts.box("Quarter", "quarter"),
      facts.box("Personnel", "personnel"),
      facts.menu("Strength", "strength", FLANKS),
      facts.box("Motion", "motion"),
      facts.menu("Play action", "play-action", YES_NO),
      facts.box("Carrier #", "carrier-jersey"),
      facts.menu("Gap", "gap", ["A", "B", "C", "D"]),
      facts.menu("Pass zone", "pass-zone", PASS_ZONES),
      facts.box("Back set", "backfield", { shown: (play) => (BACKFIELDS.some(([value]) => value === valueOf(play, "backfield")) ? "" : valueOf(play, "backfield")) }))),
  ];
}

/** @param {FactControls} facts */
function defenseForm(facts) {
  return folded("The defense",
    div("form thirds", facts.box("Front call", "front-call"), facts.box("Cover call", "coverage-call"), facts.box("Blitz call", "blitz-call")),
    facts.only(div("form thirds",
      facts.menu("Front", "front", FRONTS),
      facts.box("Box", "box", { more: { inputMode: "numeric" } }),
      facts.menu("Shell", "shell", SHELLS),
      facts.menu("Corners", "corners", CORNERS),
      facts.menu("Blitz", "blitz", YES_NO),
      facts.menu("Coverage", "coverage", COVERAGES)), (play) => play.defense.box !== null));
}

export class ChartPanel {
  doubts = div("");

  /** @param {import("./review.js").Review} review */
  constructor(review) {
    this.review = review;
    this.facts = new FactControls((...edits) => review.correct(...edits));
    this.gain = this.facts.input("Gain", "gain", { shown: gainText, edits: gainEdits, more: { title: "Yards, or TD. Just start typing." } });
    const teams = state.library.games.find(({ name }) => name === review.play.game)?.teams.filter(Boolean) ?? [];
    this.element = div("panel chart", resultForm(this.facts, this.gain), this.doubts, situationForm(this.facts, teams),
      offenseForm(this.facts), defenseForm(this.facts));
  }

  /** @param {Play} play */
  show(play) {
    this.facts.update(play);
    this.doubts.hidden = !play.note;
    fill(this.doubts, h("ul", { className: play.status === "review" ? "doubts" : "doubts notes" },
      play.note.split("; ").map((doubt) => h("li", {}, doubt)),
      play.alternative && h("li", {}, button(alternativeWords(play.alternative), () => this.review.takeAlternative(), "", "F"))));
  }

  /** Starts typing the gain. @param {string} start */
  typeGain(start) {
    this.gain.focus();
    if (start) this.gain.value = start;
  }
}
