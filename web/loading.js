// The plain page that stands in for the game while it loads, or when it cannot run.

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** @param {number} bytes of the game so far. The page knows how many there will be. */
export function showProgress(bytes) {
  element("progress").setAttribute("value", String(bytes));
}

export function hideLoadingScreen() {
  element("curtain").hidden = element("reload").hidden = true;
}

/**
 * Shows why the game is not running. The first reason stands, as later ones follow from it.
 * @param {string} reason
 */
export function fail(reason) {
  const reload = element("reload");
  if (!reload.hidden) return;
  element("message").removeAttribute("data-say");
  element("message").textContent = reason;
  element("curtain").hidden = false;
  element("progress").hidden = true;
  reload.hidden = false;
}
