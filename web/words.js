// The page's own words, in the game's language. The build puts them into the page from assets/text/.

/** @type {Record<string, Record<string, string>>} */
const WORDS = JSON.parse(document.getElementById("words")?.textContent ?? "{}");

/** @param {string} key after "web." */
export function say(key) {
  return WORDS[document.documentElement.lang][key];
}

/** @param {readonly (string | null)[]} tags of which the first that the game has is taken */
export function speak(tags) {
  const codes = tags.map((tag) => tag?.split("-")[0].toLowerCase() ?? "");
  const code = codes.find((each) => Object.keys(WORDS).includes(each)) ?? "en";
  document.documentElement.lang = code;
  for (const node of document.querySelectorAll("[data-say]")) node.textContent = say(node.getAttribute("data-say") ?? "");
}

speak([new URLSearchParams(location.search).get("lang"), ...navigator.languages]);
