// The page of one play in a sequence of them.

import { get } from "./api.js";
import { addCards } from "./card_list.js";
import { releaseClips } from "./clip.js";
import { openDialog } from "./dialog.js";
import { button, div, h } from "./dom.js";
import { setFullScreen } from "./full_screen.js";
import { addToPlaylist, noteBox } from "./playlist_controls.js";
import { rowView } from "./row_view.js";
import { sequenceOf } from "./sequence.js";
import { link } from "./state.js";
import { Viewer } from "./viewer.js";

/** @type {[string, string][]} */
const KEY_WORDS = [["N ↓", "Next play"], ["P ↑", "Previous play"], ["M", "Add to a playlist"], ["A", "Add a scout card"]];

/** @param {[string, [string, string][]][]} groups */
function showKeys(groups) {
  openDialog("Keys", div("key-list", groups.map(([title, keys]) => h("section", {}, h("h3", {}, title),
    h("dl", {}, keys.flatMap(([key, words]) => [h("dt", {}, key.split(" ").map((name) => h("kbd", {}, name))), h("dd", {}, words)]))))));
}

// Full screen and the loaded clips carry over to the next play's page. Leaving for any other page ends both.
addEventListener("hashchange", () => {
  if (location.hash.startsWith("#/play?")) return;
  setFullScreen(false);
  releaseClips();
});

/** @param {URLSearchParams} query @returns {Promise<import("./types.js").Page>} */
export async function playPage(query) {
  const asked = query.get("id") ?? "";
  query.delete("id");
  const sequence = await sequenceOf(query, asked);
  const id = asked || sequence.first;
  if (!id) throw new Error("There is no play to watch");
  if (!asked) history.replaceState(null, "", sequence.address(id));
  /** @type {import("./clip.js").Play} */
  const play = await get("play", { id });

  const { playlist, notes, home } = sequence;
  const note = playlist ? noteBox({ name: playlist, play: id }, notes.get(id) ?? "", (kept) => notes.set(id, kept)) : null;
  const [next, previous] = [1, -1].map((by) => () => sequence.turn(id, by));
  const keys = { n: next, ArrowDown: next, p: previous, ArrowUp: previous, m: () => addToPlaylist([id]) };
  const heading = (/** @type {Node} */ title, /** @type {Node[]} */ ...actions) =>
    div("heading", h("a", { href: home.address }, `‹ ${home.name}`), title,
      div("row", h("span", { className: "quiet" }, sequence.placeText(id)), button("Add to playlist", keys.m, "", "M"), actions));

  if (play.row_only) {
    setFullScreen(false);
    const { title, element } = await rowView(play);
    return { element: div("row-page", heading(title, button("‹ Previous", previous, "", "P"), button("Next ›", next, "", "N")), note, element), keys };
  }

  const viewer = new Viewer(play, sequence, note);
  const { review } = viewer;
  await viewer.open().catch((error) => {
    viewer.close();
    throw error;
  });
  const help = () => showKeys([["Watching", viewer.keyWords], ["Plays", [...KEY_WORDS, ...review.keyWords]]]);
  return {
    element: div("play-page",
      heading(review.title,
        button("Add card", () => addCards([id]), "", "A"),
        button("Practice", () => location.assign(link("practice", undefined, { id }))),
        button("Keys", help, "help", "?"),
        button("Confirm and go on", () => review.confirm(), "primary", "C")),
      viewer.element),
    keys: { ...keys, a: () => addCards([id]), "?": help, ...review.keys, ...viewer.keys },
    onLibrary: () => review.onLibrary(),
    onClose: () => viewer.close(),
  };
}
