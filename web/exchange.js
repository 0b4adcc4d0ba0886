// Links, files and names, into the game and out of it.

import { element } from "./loading.js";
import { updateNow } from "./offline.js";
import { answerInGesture } from "./overlay.js";
import { offer, text } from "./text.js";
import { say } from "./words.js";

/** What an arrival is, as src/platform/web/page.rs numbers them. */
const [DATA, NEWS, NAME] = [1, 2, 3];
/** Bytes. The game refuses anything larger, and needs only one more than this to know it. */
const MAX_ARRIVAL = 32 << 20;

/** Characters. Browsers refuse a much longer address. */
const LONGEST_ADDRESS = 1_000_000;

/** @type {[number, string | Uint8Array<ArrayBuffer>][]} */
const arrivals = [];
/** The last link that the game took, or nothing if it has taken a file since. */
let lastLink = "";

/** @param {string} news for the game to show */
export function tell(news) {
  arrivals.push([NEWS, news]);
}

function takeArrival() {
  const [kind, contents = ""] = arrivals.shift() ?? [];
  if (kind === DATA) lastLink = typeof contents === "string" ? contents.replace(/^#/, "").trim() : "";
  return offer(contents);
}

/** The link goes back into the address, so that it opens after the update, or at a later reload if there is none yet. */
function openInNewerRelease() {
  const link = lastLink;
  const keepLink = () => link && history.replaceState(history.state, "", `#${encodeURIComponent(link)}`);
  keepLink();
  updateNow(() => {
    // The history may have moved on to another entry in the meantime.
    keepLink();
    location.reload();
  });
}

/** @param {File | undefined} file */
async function openFile(file) {
  if (!file) return;
  try {
    arrivals.push([DATA, new Uint8Array(await file.slice(0, MAX_ARRIVAL + 1).arrayBuffer())]);
  } catch {
    tell(say("unreadable"));
  }
}

/** A link that has been opened leaves the address, so that a reload or a bookmark does not open it again. */
function openFragment() {
  if (!/updraft-(challenge|replay|save|track)\./.test(location.hash)) return;
  // As a form's field, a fragment has the browser's escapes undone, and cannot fail to be read.
  arrivals.push([DATA, [...new URLSearchParams(location.hash)].flat().join(" ")]);
  history.replaceState(history.state, "", location.pathname + location.search);
}

/**
 * Where the browser will not touch the clipboard, the player can.
 * @param {string} prompt
 * @param {string} link
 */
function showBox(prompt, link) {
  const [box, field] = [element("box"), element("box-text")];
  if (!(box instanceof HTMLDialogElement && field instanceof HTMLTextAreaElement)) return;
  element("box-prompt").textContent = prompt;
  field.value = link;
  const button = element("box-copy");
  button.hidden = !link;
  button.onclick = () => {
    // The box is shown only where the clipboard's own interface has been refused.
    field.select();
    element("box-prompt").textContent = document.execCommand("copy") ? say("copied") : say("hold-to-copy");
  };
  box.onclose = () => {
    if (field.value && field.value !== link) arrivals.push([DATA, field.value]);
    canvas.focus();
  };
  box.showModal();
  field.select();
}

/**
 * @param {string} heading
 * @param {string} name
 * @param {number} limit characters
 */
function askForName(heading, name, limit) {
  const [box, field] = [element("naming"), element("naming-text")];
  if (!(box instanceof HTMLDialogElement && field instanceof HTMLInputElement) || box.open) return;
  element("naming-prompt").textContent = heading;
  Object.assign(field, { value: name, maxLength: limit });
  element("naming-cancel").onclick = () => box.close();
  box.onsubmit = () => {
    arrivals.push([NAME, field.value]);
    box.close();
    // A share may be waiting for the name.
    answerInGesture();
  };
  box.onclose = () => canvas.focus();
  box.showModal();
  field.select();
}

/**
 * @param {string} message a link, or words with a link or a code under them
 * @param {File} [picture] it is saved where it cannot be shared
 */
async function share(message, picture) {
  const [, words, url] = message.match(/^(?:(.*)\n)?(https?:\S+)$/) ?? ["", message];
  const title = message.includes("#updraft-track.") ? say("fly-my-track") : say("beat-my-run");
  const files = picture && navigator.canShare?.({ files: [picture] }) ? [picture] : undefined;
  if (picture && !files) download(picture);
  try {
    // Where there is no share sheet this throws at once, so the clipboard is still written inside the gesture.
    return await navigator.share({ title, text: words, url, files });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  if (picture && files) download(picture);
  await copy(message, say(picture ? "copied-and-saved" : words ? "result-copied" : "copied"));
}

/** @param {string} contents @param {string} news */
async function copy(contents, news) {
  try {
    await navigator.clipboard.writeText(contents);
    tell(news);
  } catch {
    showBox(say("copy-this"), contents);
  }
}

/** @param {string} save goes from a frame into a tab of the game's own, and otherwise to the clipboard */
function carry(save) {
  const mayOpenTab = window.top !== window && save.length < LONGEST_ADDRESS;
  const tab = mayOpenTab && window.open(`${location.origin}${location.pathname}#${save}`);
  if (!tab) copy(save, say("progress-copied"));
}

async function paste() {
  try {
    arrivals.push([DATA, await navigator.clipboard.readText()]);
  } catch {
    showBox(say("paste-here"), "");
  }
}

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  tell(say("downloading").replace("{name}", () => file.name));
}

/**
 * @param {string} name
 * @param {string} contents
 */
function downloadText(name, contents) {
  // A phone adds ".txt" to the name of any plain text.
  download(new File([contents], name, { type: name.endsWith(".txt") ? "text/plain" : "application/octet-stream" }));
}

function chooseFile() {
  // One that is not in the page may be collected while the picker is open, and then never hears of the file.
  const input = /** @type {HTMLInputElement} */ (element("file"));
  input.value = "";
  input.onchange = () => openFile(input.files?.[0]);
  input.click();
}

/** Starts listening. The engine's own handlers must be in place, as these take over from them. */
export function listenForArrivals() {
  openFragment();
  window.addEventListener("hashchange", openFragment);
  window.ondrop = (event) => {
    event.preventDefault();
    openFile(event.dataTransfer?.files[0]);
  };
  const onPaste = (/** @type {ClipboardEvent} */ event) => {
    event.stopPropagation();
    if (!document.querySelector("dialog[open]")) arrivals.push([DATA, event.clipboardData?.getData("text") ?? ""]);
  };
  window.addEventListener("paste", onPaste, { capture: true });
}

/** @type {Record<string, (...numbers: number[]) => unknown>} */
export const exchangeFunctions = {
  updraft_site: () => offer(location.origin + location.pathname),
  updraft_languages: () => offer(navigator.languages.join()),
  updraft_share: (pointer, length) => void share(text(pointer, length)),
  updraft_share_picture(message, length, name, nameLength, png, pngLength) {
    const picture = new File([new Uint8Array(wasm_memory.buffer, png, pngLength)], text(name, nameLength), { type: "image/png" });
    void share(text(message, length), picture);
  },
  updraft_download: (name, nameLength, body, bodyLength) => downloadText(text(name, nameLength), text(body, bodyLength)),
  updraft_ask_for_name: (heading, headingLength, name, nameLength, limit) =>
    askForName(text(heading, headingLength), text(name, nameLength), limit),
  updraft_choose_file: chooseFile,
  updraft_paste: () => void paste(),
  updraft_arrival_kind: () => arrivals[0]?.[0] ?? 0,
  updraft_arrival: takeArrival,
  updraft_carry: (pointer, length) => carry(text(pointer, length)),
  updraft_update: openInNewerRelease,
};
