// Sends files to the server one at a time, whichever page is open.

import { url } from "./api.js";

/**
 * @typedef {{file: File, game: string, field: string, players: string, replace?: boolean}} UploadFile
 * @typedef {UploadFile & import("./types.js").Job & {request?: XMLHttpRequest, taken?: boolean, retries?: number}} Upload
 */

/** Those that the server has not taken over. @type {Upload[]} */
export const uploads = [];

// With waits that double from a second, these span four minutes.
const MAX_RETRIES = 8;

/** @param {XMLHttpRequest} request */
const wasCutOff = (request) => request.status === 0 || request.response?.error === "it was cut off on its way";

/** @param {Upload} upload */
function send(upload) {
  const request = new XMLHttpRequest();
  Object.assign(upload, { request, state: "running" });
  const { file, game, field, players, replace } = upload;
  request.open("PUT", url("/api/film", { game, name: file.name, field, players, replace: replace ? 1 : 0 }));
  request.responseType = "json";
  request.upload.onprogress = (event) => (upload.share = event.loaded / event.total);
  request.onloadend = () => {
    const kind = request.response?.kind;
    if (kind === "sheet") {
      Object.assign(upload, { state: "done", message: request.response.message || "breakdown sheet" });
    } else if (kind) {
      uploads.splice(uploads.indexOf(upload), 1);
    } else if (upload.state === "running" && wasCutOff(request) && (upload.retries ?? 0) < MAX_RETRIES) {
      upload.retries = (upload.retries ?? 0) + 1;
      upload.message = "the connection was lost; trying again";
      setTimeout(() => (upload.state === "running" ? send(upload) : sendNext()), 500 * 2 ** upload.retries);
      return;
    } else if (upload.state === "running") {
      const message = request.response?.error ?? "it could not be sent";
      Object.assign(upload, { state: "failed", message, taken: request.status === 409 });
    }
    sendNext();
  };
  request.send(file);
}

function sendNext() {
  const next = uploads.find((upload) => upload.state === "waiting");
  if (next && !uploads.some((upload) => upload.state === "running")) send(next);
}

/** A play's wide clip goes before its tight one, which then need not be read. @param {UploadFile[]} batch */
export function addUploads(batch) {
  const order = (/** @type {UploadFile} */ { game, file }) => `${game}/${+/tight|end.?zone/i.test(file.name)}/${file.name}`;
  for (const item of batch.sort((a, b) => order(a).localeCompare(order(b), "en", { numeric: true })))
    uploads.push({ ...item, id: 0, name: `${item.game}/${item.file.name}`, state: "waiting", share: 0, message: "" });
  sendNext();
}

/** @param {Upload} upload */
export function replaceWith(upload) {
  uploads.splice(uploads.indexOf(upload), 1);
  addUploads([{ file: upload.file, game: upload.game, field: upload.field, players: upload.players, replace: true }]);
}

/** @param {Upload[]} some */
export function cancelUploads(some) {
  for (const upload of some) upload.state = "cancelled";
  for (const upload of some) upload.request?.abort();
}

/**
 * Every file under the dropped entries, with the folder that it is in.
 * @param {FileSystemEntry[]} entries
 * @returns {Promise<{file: File, folder: string}[]>}
 */
export async function filesUnder(entries, folder = "") {
  const found = [];
  for (const entry of entries) {
    if (entry.isFile) {
      found.push({ file: await new Promise((done, fail) => /** @type {FileSystemFileEntry} */ (entry).file(done, fail)), folder });
      continue;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    for (let some; (some = await new Promise((done, fail) => reader.readEntries(done, fail))).length; )
      found.push(...(await filesUnder(some, folder ? `${folder}/${entry.name}` : entry.name)));
  }
  return found;
}

addEventListener("beforeunload", (event) => {
  if (uploads.some((upload) => upload.state === "running")) event.preventDefault();
});
