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

export function raiseCurtain() {
  element("curtain").hidden = true;
}

/**
 * Shows why the game is not running. The first reason stands, as later ones follow from it.
 * @param {string} reason
 */
export function fail(reason) {
  const reload = element("reload");
  if (!reload.hidden) return;
  element("message").textContent = reason;
  element("curtain").hidden = false;
  reload.hidden = false;
  reload.onclick = () => location.reload();
}
