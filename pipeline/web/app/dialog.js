import { div, h } from "./dom.js";
import { iconButton } from "./icons.js";

/** Opens a small dialog, which leaves the page when it is closed. @param {string} title @param {import("./dom.js").Child[]} content */
export function openDialog(title, ...content) {
  const dialog = h("dialog", { className: "panel prompt", ariaLabel: title });
  const close = () => dialog.close();
  dialog.append(div("body", div("row", h("h2", { className: "grow" }, title), iconButton("remove", "Close", close)), content));
  dialog.addEventListener("click", ({ target }) => target === dialog && close()); // only the backdrop is the dialog itself
  dialog.onclose = () => {
    dialog.remove();
    removeEventListener("hashchange", close);
  };
  addEventListener("hashchange", close);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
