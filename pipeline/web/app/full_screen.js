// Full screen is of the whole document, so that it keeps the drawing and the controls, and lasts from play to play.
// Where a browser has no full screen, or refuses it, the film still fills the window.

const root = document.documentElement;

export const isFullScreen = () => root.classList.contains("full-screen");

/** @param {boolean} wanted */
export function setFullScreen(wanted) {
  root.classList.toggle("full-screen", wanted);
  if (wanted) root.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
  dispatchEvent(new Event("full-screen"));
}

document.addEventListener("fullscreenchange", () => document.fullscreenElement || setFullScreen(false));
