// Run from the project's root: tests/node_modules/.bin/eslint --config tests/eslint.config.js

import js from "@eslint/js";
import globals from "globals";

const engine = ["canvas", "importObject", "wasm_exports", "wasm_memory", "dpi_scale", "resize", "gl", "init_webgl", "plugins", "register_plugins"];

export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["web/**"],
    languageOptions: { globals: { ...globals.browser, ...Object.fromEntries(engine.map((name) => [name, "readonly"])) } },
  },
  { files: ["web/sound.js"], languageOptions: { globals: { audio_context: "writable", sounds: "readonly", playback_key_next: "writable", recycle_playback: "readonly", audio_playback_stop: "readonly" } } },
  { files: ["web/worker/*"], languageOptions: { globals: { RELEASE: "readonly", FILES: "readonly" } } },
  // Tests run in Node, and send functions to run in the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
