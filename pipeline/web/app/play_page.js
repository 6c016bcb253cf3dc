// One play: its film, its tracks and its run in Rush, with the means to correct it.

import { change, get } from "./api.js";
import { TICK_S } from "./canvas.js";
import { addCards } from "./card_list.js";
import { badge, button, div, fill, h, select, gameAndNumber } from "./dom.js";
import { boundsOf, FieldView, rushGround } from "./field_view.js";
import { FilmView } from "./film_view.js";
import { playerPanel, playPanel } from "./panels.js";
import { askForPoints } from "./points.js";
import { go, link, loadSetting, saveSetting, state } from "./state.js";
import { Playback } from "./playback.js";

/** @typedef {import("./types.js").Play} Play @typedef {import("./field_view.js").Scene} Scene */

/** The list being worked through. It keeps its order as plays are confirmed. */
let list = { query: "", ids: /** @type {string[]} */ ([]) };

/** @param {Play} play @param {import("./types.js").Rollout | null} rollout @returns {[Scene, Scene | null]} */
function scenesOf(play, rollout) {
  const tickOf = (/** @type {number} */ time_s) => Math.round((time_s - play.first_tick_s) / TICK_S);
  const snapTick = tickOf(play.snap_s ?? play.first_tick_s);
  const during = (/** @type {import("./types.js").Runner} */ { path, side }) =>
    path.slice(Math.max(snapTick, 0), side === "offense" ? tickOf(play.end_s ?? play.to_s) + 1 : snapTick + 1);
  const bounds = boundsOf([...play.players.flatMap(during), ...(rollout?.players.find(({ id }) => id === rollout.carrier)?.path ?? [])]);
  const { width, hash, goal_to_goal: length } = state.vocabulary.fields[play.field];
  const lateral = (/** @type {number} */ y) => (play.direction === "left" ? y - play.spot[1] : play.spot[1] - y);
  const [left, right] = [0, width].map(lateral).sort((a, b) => a - b);
  const toGoal = play.yards_to_goal;
  return [
    { players: play.players, snapTick, carrier: play.ball_player, ball: play.ball, bounds,
      ground: { sidelines: [left, right], hashes: [hash, width - hash].map(lateral), toGoal, length } },
    rollout && { players: rollout.players, snapTick: 0, carrier: rollout.carrier, ball: rollout.ball, bounds, ground: rushGround(toGoal) },
  ];
}

export class Review {
  chosen = "";
  swapping = false;
  overlay = true;
  seed = 1;
  /** @type {[Scene | null, Scene | null]} */
  scenes = [null, null];
  drawn = "";
  title = div("grow");
  playerPanel = div("panel");
  playPanel = div("panel");
  result = h("b");

  /** @param {Play} play */
  constructor(play) {
    this.play = play;
    const pick = (/** @type {string} */ id) => this.pick(id);
    this.fields = [new FieldView(pick), new FieldView(pick)];
    this.playback = new Playback(play, (time_s) => this.draw(time_s));
    this.film = play.from_table || (!play.has_film && !play.aspect) ? null : new FilmView(play, pick, () => this.playback.replay());
    this.playback.film = this.film;
    if (!play.has_film) this.playback.replay();
  }

  /** @param {number} time_s */
  draw(time_s) {
    const look = [time_s, this.chosen, this.overlay, this.fields[0].element.clientWidth, innerHeight].join();
    if (look === this.drawn) return;
    this.drawn = look;
    this.film?.draw(this.play, time_s, this.chosen, this.overlay);
    const tick = (time_s - (this.play.snap_s ?? this.play.first_tick_s)) / TICK_S;
    this.fields.forEach((field, i) => field.draw(this.scenes[i], tick, this.chosen));
  }

  async show() {
    const { play } = this;
    fill(this.title, h("h1", {}, play.call, " ", badge(play.status)), h("p", { className: "quiet" }, gameAndNumber(play)));
    fill(this.playPanel, playPanel(this));
    this.playback.show(play);
    await Promise.all([this.showPlayer(), this.rollOut()]);
  }

  async showPlayer() {
    const { chosen } = this;
    const known = this.play.players.some(({ id }) => id === chosen);
    const [skills, rules] = await Promise.all(["play/skills", "play/rules"].map((path) => (known ? get(path, { id: this.play.id, player: chosen }) : [])));
    if (chosen === this.chosen) fill(this.playerPanel, playerPanel(this, skills, rules));
  }

  async rollOut() {
    /** @type {import("./types.js").Rollout | null} */
    const rollout = await get("play/rollout", { id: this.play.id, defense: loadSetting("defense", "0"), seed: this.seed });
    fill(this.result, rollout ? `${rollout.outcome}${rollout.outcome === "incomplete" ? "" : `, ${Math.round(rollout.gain)} yd`}` : "it cannot be run");
    this.scenes = scenesOf(this.play, rollout);
    this.drawn = "";
  }

  async runAgain() {
    ++this.seed;
    await this.rollOut();
    this.playback.replay();
  }

  async reload() {
    const play = await get("play", { id: this.play.id });
    const same = JSON.stringify(play) === JSON.stringify(this.play);
    this.play = play;
    if (!same) await this.show();
  }

  /** @param {import("./types.js").Edit[]} edits */
  async correct(...edits) {
    if (await change("corrections", [this.play.id], edits)) await this.reload();
    else await this.show();
  }

  async takeAlternative() {
    if (this.play.alternative) await this.correct(this.play.alternative);
  }

  async undo() {
    await change("undo", [this.play.id]);
    await this.reload();
  }

  /** @param {string} id */
  async pick(id) {
    const swap = this.swapping && id && id !== this.chosen;
    this.swapping = false;
    if (swap) return this.correct({ fix: "swap", player: this.chosen, other: id, time_s: this.playback.time_s });
    this.chosen = id;
    await this.showPlayer();
  }

  async startSwap() {
    this.playback.run(false);
    this.swapping = Boolean(this.chosen) && !this.swapping;
    await this.showPlayer();
  }

  clickPoints() {
    this.playback.run(false);
    askForPoints(this.play, this.playback.time_s, (edit) => change("corrections", [this.play.id], [edit]));
  }
}

/** @param {URLSearchParams} query @returns {Promise<import("./types.js").Page>} */
export async function playPage(query) {
  const id = query.get("id") ?? "";
  query.delete("id");
  if (list.query !== String(query) || !list.ids.includes(id)) list = { query: String(query), ids: await get("ids", query) };
  const review = new Review(await get("play", { id }));
  await review.show();
  const { playback, film, fields } = review;
  const place = list.ids.indexOf(id);
  const turn = (/** @type {number} */ by) => (list.ids[place + by] ? go("play", query, { id: list.ids[place + by] }) : go("library", query));
  const confirm = async () => (await change("corrections", [id], [{ fix: "confirm" }])) && turn(1);
  /** @type {[string, string][]} */
  const defenses = state.vocabulary.defenses.map((name, i) => [String(i), name]);
  const defense = select("Defense", [...defenses, ["filmed", "its filmed defense"]], loadSetting("defense", "0"), (value) => {
    saveSetting("defense", value);
    return review.runAgain();
  });
  return {
    element: div("viewer",
      div("heading", h("a", { href: link("library", query) }, "‹ Library"), review.title,
        div("row", h("span", { className: "quiet" }, `${place + 1} of ${list.ids.length}`),
          button("‹", () => turn(-1), "", "Previous play (P)"), button("›", () => turn(1), "", "Next play (N)"),
          button("Practice", () => location.assign(link("practice", undefined, { id }))), button("Add card", () => addCards([id]), "", "A"), button("Confirm and go on", confirm, "primary", "C"))),
      div(`stage ${film ? "filmed" : ""}`,
        film?.element,
        playback.element,
        h("figure", {}, h("figcaption", {}, "From above"), fields[0].element),
        h("figure", {}, h("figcaption", {}, h("span", { className: "grow" }, "In Rush: ", review.result), defense, button("Run again", () => review.runAgain())), fields[1].element),
        h("p", { className: "keys" }, "Space play · ← → step · S slow · R replay · N P next, previous · C confirm · F take the alternative · W swap · Z undo · A card · O drawing")),
      h("aside", {}, review.playerPanel, review.playPanel)),
    keys: {
      " ": () => playback.toggle(),
      ArrowLeft: () => playback.step(-1),
      ArrowRight: () => playback.step(1),
      Escape: () => review.pick(""),
      s: () => playback.toggleSlow(),
      r: () => playback.replay(),
      n: () => turn(1),
      p: () => turn(-1),
      c: confirm,
      f: () => review.takeAlternative(),
      w: () => review.startSwap(),
      z: () => review.undo(),
      a: () => addCards([id]),
      o: () => (review.overlay = !review.overlay),
    },
    onLibrary: () => !document.querySelector("aside :is(input, select):focus") && review.reload(),
    onClose() {
      playback.close();
      film?.close();
      if (!location.hash.startsWith("#/play")) list.ids = [];
    },
  };
}
