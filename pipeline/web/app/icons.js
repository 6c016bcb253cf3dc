// Buttons with a picture for a name. The pictures are drawn here, since fonts differ in what they make of such signs.

import { h } from "./dom.js";

/** Each fills a square of 24. */
const PATHS = {
  play: "M7 4l13 8-13 8z",
  pause: "M6 4h4v16H6zM14 4h4v16h-4z",
  rewind: "M12 5v14l-10-7zM22 5v14l-10-7z",
  jumpBack: "M12 1v4a8.5 8.5 0 1 1-8.5 8.5H6a6 6 0 1 0 6-6v4L6 6.25z",
  stepBack: "M15 5l2 2-5 5 5 5-2 2-7-7z",
  stepOn: "M9 5L7 7l5 5-5 5 2 2 7-7z",
  previous: "M5 5h3v14H5zM20 5v14L9 12z",
  next: "M16 5h3v14h-3zM4 5v14l11-7z",
  up: "M5 15l2 2 5-5 5 5 2-2-7-7z",
  down: "M5 9l2-2 5 5 5-5 2 2-7 7z",
  remove: "M7 5L5 7l5 5-5 5 2 2 5-5 5 5 2-2-5-5 5-5-2-2-5 5z",
  fullScreen: "M3 3h7v2.5H5.5V10H3zM21 3v7h-2.5V5.5H14V3zM3 21v-7h2.5v4.5H10V21zM21 21h-7v-2.5h4.5V14H21z",
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  path.setAttribute("d", PATHS[name]);
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.append(path);
  return svg;
}

/** @param {keyof typeof PATHS} name @param {string} words @param {() => unknown} action @param {string} key */
export const iconButton = (name, words, action, key = "") =>
  h("button", { type: "button", className: "icon", ariaLabel: words, title: key ? `${words} (${key})` : words, onclick: () => action() }, icon(name));
