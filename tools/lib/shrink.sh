# shellcheck shell=bash
# Makes the site's code smaller to download. Source common.sh first.

# Debian 12 and Ubuntu 24.04 have binaryen 108, which is too old.
wasm_opt_is_new_enough() { have wasm-opt && (($(wasm-opt --version | cut -d' ' -f3) >= 117)); }

# These two fail where the program cannot be had. The site plays the same without it, and is only larger.
find_wasm_opt() {
  wasm_opt_is_new_enough || conda_install binaryen 'binaryen>=117' || { apt_install binaryen && wasm_opt_is_new_enough; }
}

find_esbuild() {
  have esbuild || conda_install esbuild esbuild || apt_install esbuild
}

# shrink_wasm FILE: its functions must still have their names, which this takes off.
shrink_wasm() {
  local options=(
    -Oz
    # These make the file shorter but less regular, and so larger once gzipped.
    --skip-pass={memory-packing,inlining-optimizing,local-cse,merge-similar-functions,ssa-nomerge}
    # Rust puts the far end of its stack in the first kilobyte, so small offsets can be folded into loads and stores.
    --low-memory-unused
    # gzip looks only 32 kB back. This brings the copies of each generic function together.
    --reorder-functions-by-name
    --strip-debug
    --strip-producers
  )
  wasm-opt "$1" "${options[@]}" --output "$1"
}

# shrink_scripts FOLDER: the page's modules become one. The engine's scripts stay apart, and keep their global names.
shrink_scripts() {
  local options=(--minify --target=safari15 --outdir="$1" --allow-overwrite --log-level=warning) module
  esbuild "$1/main.js" --bundle --format=esm "${options[@]}"
  esbuild "$1"/{gl.js,audio.js,*.css} "${options[@]}"
  for module in web/*.js; do
    [[ $module == web/main.js ]] || rm "$1/${module#web/}"
  done
}
