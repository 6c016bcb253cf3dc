// The box in which a play's player is named, and where his jersey came from.

import { get, post } from "./api.js";
import { div, fill, h, input, labeled } from "./dom.js";
import { link } from "./state.js";

/** @typedef {{player: string, jersey: string, name: string, typed_on: {play: string, words: string} | null}} Identity */

/** @param {string} play @param {Identity} identity */
function jerseySource(play, { jersey, typed_on: typedOn }) {
  if (!jersey || typedOn?.play === play) return null;
  const source = typedOn ? h("a", { href: link("play", undefined, { id: typedOn.play }) }, typedOn.words) : "the tracking table";
  return h("small", {}, `#${jersey} is from `, source);
}

/**
 * It fills itself in when the server answers.
 * @param {{id: string, from_table: boolean}} play
 * @param {{id: string}} player
 */
export function nameBox(play, player) {
  const element = div("player-name");
  const show = async () => {
    /** @type {{players: Identity[]}} */
    const { players } = await get("play/names", { id: play.id });
    const identity = players.find((known) => known.player === player.id);
    if (!identity) return;
    const nameable = play.from_table || identity.jersey !== "";
    const box = input("Name", identity.name, (name) => post("player", { play: play.id, player: player.id, name }),
      { maxLength: 80, disabled: !nameable, placeholder: nameable ? "For all his plays" : "Type his jersey first" });
    fill(element, labeled("Name", box), jerseySource(play.id, identity));
  };
  show();
  return element;
}
