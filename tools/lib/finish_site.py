"""Packs the game, fills in the page, lists the files for the service worker, and zips the site.

Usage: finish_site.py FOLDER ZIP
"""

import base64
import hashlib
import html
import json
import lzma
import os
import sys
import zipfile
from pathlib import Path
from string import Template
from urllib.parse import urljoin


def integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def pack(game: Path) -> int:
    """Replaces the wasm with an xz of it, for tools/unpack. Returns its size."""
    filters = [{"id": lzma.FILTER_LZMA2, "preset": 9, "dict_size": 4 << 20, "pb": 0}]
    packed = lzma.compress(game.read_bytes(), check=lzma.CHECK_CRC32, filters=filters)
    game.unlink()
    return game.with_suffix(".wasm.xz").write_bytes(packed)


def page_words() -> str:
    """The strings of each language whose keys begin with "web.", as JSON that is safe inside a script element."""
    files = {path.stem: json.loads(path.read_text(encoding="utf-8-sig")) for path in Path("assets/text").glob("*.json")}
    keys = [key for key in files["en"] if key.startswith("web.")]
    words = {code: {key[4:]: own.get(key, files["en"][key]) for key in keys} for code, own in sorted(files.items())}
    return json.dumps(words, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def main() -> None:
    site, archive = Path(sys.argv[1]), Path(sys.argv[2])
    page = site / "index.html"
    # Without these, each level of imports would cost a round trip.
    modules = sorted(module.name for module in Path("web").glob("*.js") if (site / module.name).exists())
    links = [f'<link rel="modulepreload" href="{module}" />' for module in modules]
    blanks = {"preloads": "\n    ".join(links), "size": pack(site / "updraft.wasm"), "words": page_words()}
    # Chats want a whole address, which only a build that names its site has.
    blanks["preview"] = html.escape(urljoin(os.environ.get("UPDRAFT_SITE", ""), "preview.jpg"))
    page.write_text(Template(page.read_text(encoding="utf-8")).substitute(blanks), encoding="utf-8")

    hashes = {path.name: integrity(path.read_bytes()) for path in sorted(site.iterdir())}
    release = hashlib.sha256(json.dumps(hashes).encode()).hexdigest()[:16]
    # Some hosts add to the page, so it alone is kept without its hash.
    files = {**hashes, page.name: ""}
    worker = Path("web/worker/worker.js").read_text(encoding="utf-8")
    header = f'const RELEASE = "{release}";\nconst FILES = {json.dumps(files)};\n'
    (site / "worker.js").write_text(header + worker, encoding="utf-8")

    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as packed:
        for path in sorted(site.iterdir()):
            packed.write(path, path.name)


if __name__ == "__main__":
    main()
