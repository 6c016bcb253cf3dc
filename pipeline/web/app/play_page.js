// One play: its film, its tracks and its run in Rush, beside its chart.

import { get } from "./api.js";
import { TICK_S } from "./canvas.js";
import { addCards } from "./card_list.js";
import { button, div, fill, h, select } from "./dom.js";
import { FieldView, rushGround } from "./field_view.js";
import { FilmView } from "./film_view.js";
import { Playback } from "./playback.js";
import { Review } from "./review.js";
import { go, link, loadSetting, saveSetting, state } from "./state.js";

/** The list being worked through. It keeps its order as plays are confirmed. */
let list = { query: "", ids: /** @type {string[]} */ ([]) };

/** @param {URLSearchParams} query @returns {Promise<import("./types.js").Page>} */
export async function playPage(query) {
  const id = query.get("id") ?? "";
  query.delete("id");
  if (list.query !== String(query) || !list.ids.includes(id)) list = { query: String(query), ids: await get("ids", query) };
  const play = await get("play", { id });
  const place = list.ids.indexOf(id);
  const turn = (/** @type {number} */ by) => (list.ids[place + by] ? go("play", query, { id: list.ids[place + by] }) : go("library", query));
  let [overlayShown, seed] = [true, 1];
  /** @type {import("./field_view.js").Scene | null} */
  let simulated = null;
  const result = h("b");
  const simulator = new FieldView((player) => review.pick(player));
  const playback = new Playback(play, (time_s) => {
    review.draw(time_s, overlayShown);
    simulator.draw(simulated, (time_s - (review.play.snap_s ?? review.play.first_tick_s)) / TICK_S, review.chosen);
  });
  const rollOut = async () => {
    const rollout = await get("play/rollout", { id, defense: loadSetting("defense", "0"), seed });
    fill(result, rollout ? `${rollout.outcome}${rollout.outcome === "incomplete" ? "" : `, ${Math.round(rollout.gain)} yd`}` : "it cannot be run");
    simulated = rollout && { ...rollout, snapTick: 0, bounds: review.scene.bounds, ground: rushGround(review.play.yards_to_goal) };
  };
  const runAgain = async () => {
    ++seed;
    await rollOut();
    playback.replay();
  };
  /** @type {Review} */
  const review = new Review(play, { playback, goOn: () => turn(1), onChanged: (changed) => Promise.all([playback.show(changed), rollOut()]) });
  const film = play.from_table || (!play.has_film && !play.aspect) ? null : new FilmView(play, review.overlay.element, () => playback.replay());
  playback.film = film;
  if (!play.has_film) playback.replay();
  await Promise.all([review.show(), rollOut()]);
  /** @type {[string, string][]} */
  const defenses = state.vocabulary.defenses.map((name, i) => [String(i), name]);
  const defense = select("Defense", [...defenses, ["filmed", "its filmed defense"]], loadSetting("defense", "0"), (value) => {
    saveSetting("defense", value);
    return runAgain();
  });
  return {
    element: div("viewer",
      div("heading", h("a", { href: link("library", query) }, "‹ Library"), review.title,
        div("row", h("span", { className: "quiet" }, `${place + 1} of ${list.ids.length}`),
          button("‹", () => turn(-1), "", "Previous play (P)"), button("›", () => turn(1), "", "Next play (N)"),
          button("Practice", () => location.assign(link("practice", undefined, { id }))), button("Add card", () => addCards([id]), "", "A"), button("Confirm and go on", () => review.confirm(), "primary", "C"))),
      div(`stage ${film ? "filmed" : ""}`,
        film?.element,
        playback.element,
        h("figure", {}, h("figcaption", {}, "From above"), review.field.element),
        h("figure", {}, h("figcaption", {}, h("span", { className: "grow" }, "In Rush: ", result), defense, button("Run again", () => runAgain())), simulator.element),
        h("p", { className: "keys" }, "Space play · ← → step · S slow · R replay · N P next, previous · C confirm · F take the alternative · W swap · Z undo · A card · O drawing")),
      review.element),
    keys: {
      " ": () => playback.toggle(),
      ArrowLeft: () => playback.step(-1),
      ArrowRight: () => playback.step(1),
      ...review.keys,
      s: () => playback.toggleSlow(),
      r: () => playback.replay(),
      n: () => turn(1),
      p: () => turn(-1),
      a: () => addCards([id]),
      o: () => (overlayShown = !overlayShown),
    },
    onLibrary: () => review.onLibrary(),
    onClose() {
      playback.close();
      film?.close();
      if (!location.hash.startsWith("#/play")) list.ids = [];
    },
  };
}
