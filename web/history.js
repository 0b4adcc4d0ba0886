// Makes the browser's Back the game's. Away from the title the history holds entries for Back to use up.
//
// They are all added at once, because a browser skips an entry that a page adds in answer to Back.

/** How many of the game's entries lie behind the present one, which keeps the count through a reload. */
let depth = Number(history.state?.updraft ?? 0);
let backs = 0;
/** Whether the game itself has asked to go back, and has yet to arrive. */
let isUnwinding = false;

/** One of the page's own boxes is a level above the game. */
function goBack() {
  const box = document.querySelector("dialog[open]");
  if (box instanceof HTMLDialogElement) box.close();
  else backs++;
}

/** Starts listening. */
export function takeOverBack() {
  history.replaceState({ updraft: depth }, "");
  window.addEventListener("popstate", ({ state }) => {
    // An entry without a count is a new one, made by following a fragment.
    const arrived = state?.updraft ?? depth + 1;
    if (arrived < depth && !isUnwinding) goBack();
    depth = arrived;
    isUnwinding = false;
    history.replaceState({ updraft: depth }, "");
  });
}

/** @type {Record<string, (...numbers: number[]) => unknown>} */
export const historyFunctions = {
  updraft_take_backs() {
    const answer = backs;
    backs = 0;
    return answer;
  },
  updraft_keep_history(wanted) {
    if (isUnwinding) return;
    while (depth < wanted) history.pushState({ updraft: ++depth }, "");
    if (wanted === 0 && depth > 0) {
      isUnwinding = true;
      history.go(-depth);
    }
  },
};
