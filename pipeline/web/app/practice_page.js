// Practice: play one man by the keyboard, record him, and put in a teammate who plays as he did.

import { get, post } from "./api.js";
import { TICK_S } from "./canvas.js";
import { button, div, fill, h, input, labeled, quiet, select, toast } from "./dom.js";
import { boundsOf, FieldView, rushGround } from "./field_view.js";
import { loadSetting, saveSetting, state } from "./state.js";
import { resultWords, roleWords } from "./words.js";

/** @typedef {import("./types.js").PracticeFrame} Frame @typedef {import("./types.js").Teammate} Teammate */

/** @type {Record<string, string>} */
const DEEDS = { KeyB: "run-block", KeyV: "pass-block", KeyD: "drop", KeyF: "fake", KeyH: "hand", KeyG: "pitch", KeyT: "throw" };

/** "pro-lead-right" is shown as "Pro, lead right". @param {string} name @returns {[string, string]} */
const stockPlay = (name) => [name, name[0].toUpperCase() + name.slice(1).replace("-", ", ").replaceAll("-", " ")];

/** The keys that are held down, as a stride and a deed. */
class KeyboardInput {
  /** @type {Set<string>} */
  held = new Set();
  closing = new AbortController();

  constructor() {
    const { signal } = this.closing;
    addEventListener("keydown", (event) => {
      if (/** @type {HTMLElement} */ (event.target).matches("input, select")) return;
      if (event.code.startsWith("Arrow")) event.preventDefault();
      this.held.add(event.code);
    }, { signal });
    addEventListener("keyup", (event) => this.held.delete(event.code), { signal });
    addEventListener("blur", () => this.held.clear(), { signal });
  }

  read() {
    const axis = (/** @type {string} */ less, /** @type {string} */ more) => 1 + +this.held.has(more) - +this.held.has(less);
    const stride = ["S", "", "N"][axis("ArrowDown", "ArrowUp")] + ["W", "", "E"][axis("ArrowLeft", "ArrowRight")];
    return { stride: stride || "STOP", deed: [...this.held].map((code) => DEEDS[code]).find(Boolean) ?? "run" };
  }
}

class Practice {
  keyboard = new KeyboardInput();
  field = new FieldView((role) => role && this.choose({ role }));
  controls = div("row");
  result = h("span", { className: "grow", role: "status" });
  roster = div("");
  /** @type {Frame[]} */
  frames = [];
  /** @type {Set<string>} */
  deployed = new Set();
  running = false;
  recording = false;
  recordedTicks = 0;
  name = "";
  engine = "grid";
  lineups = 0;

  /** @param {[string, string][]} plays with their words */
  constructor(plays) {
    this.plays = plays;
    this.choice = { play: plays[0][0], defense: loadSetting("defense", "0"), role: "" };
    // A canvas has no size until it is on the page, and a new size wipes it.
    new ResizeObserver(() => this.draw()).observe(this.field.element);
  }

  /** @param {Partial<Practice["choice"]>} change */
  choose(change) {
    Object.assign(this.choice, change);
    saveSetting("defense", this.choice.defense);
    return this.lineUp();
  }

  async lineUp() {
    const lineup = ++this.lineups;
    this.running = false;
    const { play, defense, role } = this.choice;
    const frame = await post("practice", { play, defense: Number(defense), role, teammates: [...this.deployed], seed: Date.now() % 1e9 });
    if (lineup !== this.lineups) return;
    this.frames = [frame];
    this.recordedTicks = 0;
    this.show();
  }

  async snap() {
    if (this.running) return;
    if (this.frames.length > 1) await this.lineUp();
    const { frames, lineups } = this;
    this.running = true;
    this.show();
    try {
      while (!frames[frames.length - 1].outcome && lineups === this.lineups) {
        const tick = new Promise((resolve) => setTimeout(resolve, 1000 * TICK_S));
        this.recordedTicks += +this.recording;
        frames.push(await post("practice/step", { down: frames[0].down, recording: this.recording, ...this.keyboard.read() }));
        this.draw();
        await tick;
      }
    } finally {
      if (lineups === this.lineups) this.running = false;
      this.show();
    }
  }

  toggleRecording() {
    this.recording = !this.recording && this.choice.role !== "";
    this.show();
  }

  async keep() {
    await post("practice/keep", { down: this.frames[0].down, name: this.name, engine: this.engine });
    toast(`${this.name} has learned that rep`);
    this.recordedTicks = 0;
    this.show();
    await this.showRoster();
  }

  draw() {
    const { frames } = this;
    const last = frames[frames.length - 1];
    if (!last) return;
    const players = last.players.map(({ role, side }, i) => ({ id: role, role, side, path: frames.map((frame) => frame.players[i].at) }));
    const bounds = boundsOf([[-22, -9], [22, 24], ...players.flatMap(({ path }) => path)]);
    const scene = { players, snapTick: 0, carrier: last.holder, ball: frames.map(({ ball }) => ball), ground: rushGround(last.yards_to_goal), bounds };
    this.field.draw(scene, frames.length - 1, this.choice.role);
  }

  show() {
    const { choice, frames } = this;
    const last = frames[frames.length - 1];
    const mayKeep = this.recordedTicks > 0 && !this.running;
    /** @type {[string, string][]} */
    const roles = last.players.map(({ role }) => [role, `${role}, ${roleWords(role)}`]);
    fill(this.result, last.outcome ? resultWords(last.outcome, last.gain) : this.running ? "Live" : "Ready");
    fill(this.controls,
      labeled("Play", select("Play", this.plays, choice.play, (play) => this.choose({ play, role: "" }))),
      labeled("Defense", select("Defense", state.vocabulary.defense_words.map((name, i) => [String(i), name]), choice.defense, (defense) => this.choose({ defense, role: "" }))),
      labeled("You play", select("You play", [["", "Nobody"], ...roles], choice.role, (role) => this.choose({ role }))),
      Object.assign(button(this.recording ? "Pause" : "Record", () => this.toggleRecording(), this.recording ? "recording" : "", "R"), { disabled: !choice.role }),
      button("Snap", () => this.snap(), "primary", "Space"),
      mayKeep && h("form", { className: "row", onsubmit: (event) => (event.preventDefault(), this.keep()) },
        labeled("Teammate", input("Teammate", this.name, (name) => (this.name = name), { required: true, maxLength: 60, placeholder: "A new or known name" })),
        select("How he plays it", [["grid", "Follows the path"], ["sight", "Reacts to what he sees"]], this.engine, (engine) => (this.engine = engine)),
        h("button", { className: "primary" }, `Keep this rep (${(this.recordedTicks * TICK_S).toFixed(1)} s)`)));
    requestAnimationFrame(() => this.draw());
  }

  /** @param {Teammate} teammate */
  card({ name, roles, cases }) {
    const deployed = this.deployed.has(name);
    const toggle = async () => {
      if (!this.deployed.delete(name)) this.deployed.add(name);
      await Promise.all([this.choose(roles.includes(this.choice.role) ? { role: "" } : {}), this.showRoster()]);
    };
    const change = (/** @type {string} */ endpoint, /** @type {string} */ question) => async () => {
      if (!confirm(question)) return;
      await post(endpoint, { name });
      this.deployed.delete(name);
      await Promise.all([this.lineUp(), this.showRoster()]);
    };
    return h("section", { className: "panel teammate" }, h("h3", {}, name), quiet(`${roles.map(roleWords).join(", ")} · ${cases ? "trained" : "not trained yet"}`),
      div("row", button(deployed ? "Take out" : "Put in", toggle, deployed ? "" : "primary"),
        button("Start over", change("teammates/clear", `Make ${name} forget every rep?`)), button("Remove", change("teammates/remove", `Remove ${name}?`))));
  }

  async showRoster() {
    /** @type {{teammates: Teammate[], faults: string[]}} */
    const { teammates, faults } = await get("teammates");
    fill(this.roster, h("h2", {}, "Teammates"), faults.map((fault) => div("doubts", fault)),
      teammates.length ? teammates.map((teammate) => this.card(teammate)) : quiet("None yet. Pick a player, press Record, snap the ball, and keep what you did."));
  }
}

/** @param {URLSearchParams} query @returns {Promise<import("./types.js").Page>} */
export async function practicePage(query) {
  /** @type {[string, string][]} */
  const filmed = query.getAll("id").map((id) => [id, "The play from film"]);
  const practice = new Practice([...filmed, ...(await get("teammates")).stock_plays.map(stockPlay)]);
  const onClose = () => {
    ++practice.lineups;
    practice.keyboard.closing.abort();
  };
  await Promise.all([practice.lineUp(), practice.showRoster()]).catch((error) => {
    onClose();
    throw error;
  });
  return {
    element: div("viewer practice",
      div("heading", h("h1", {}, "Practice"), practice.controls),
      div("stage", h("figure", {}, h("figcaption", {}, practice.result), practice.field.element),
        h("p", { className: "keys" }, "Space snap · R record, pause · Arrows run · Hold B run block, V pass block · With the ball: D drop, F fake, H hand off, G pitch, T throw")),
      h("aside", {}, practice.roster)),
    keys: { " ": () => practice.snap(), r: () => practice.toggleRecording() },
    onClose,
  };
}
