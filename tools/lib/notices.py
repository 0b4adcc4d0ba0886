"""Prints the licence notices of all that goes into a build. Usage: notices.py TARGET [OTHER_MANIFEST...]"""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

Crate = dict[str, Any]

# A build dependency whose work is shipped.
TYPEFACE = "ttf-inter"
STANDARD_LIBRARY = "The Rust standard library: MIT OR Apache-2.0. Copyright The Rust Project Contributors."


def shipped(target: str, manifest: str) -> list[Crate]:
    """A crate, those that are linked into it for `target`, and the typeface."""
    command = ["cargo", "metadata", "--locked", "--format-version", "1", "--filter-platform", target]
    command += ["--manifest-path", manifest]
    metadata = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    crates = {crate["id"]: crate for crate in metadata["packages"]}
    needs = {node["id"]: node["deps"] for node in metadata["resolve"]["nodes"]}
    found = [metadata["resolve"]["root"]]
    for crate in found:
        for need in needs[crate]:
            needed = crates[need["pkg"]]
            is_linked = any(use["kind"] is None for use in need["dep_kinds"])
            is_macro = any("proc-macro" in part["kind"] for part in needed["targets"])
            if (is_linked and not is_macro or needed["name"] == TYPEFACE) and need["pkg"] not in found:
                found.append(need["pkg"])
    return [crates[crate] for crate in found]


def texts(crate: Crate) -> list[str]:
    """Its licence files. Where it offers a choice, MIT is taken."""
    folder = Path(crate["manifest_path"]).parent
    named = [path for path in folder.iterdir() if re.match(r"(?i)licen[cs]e|copying", path.name)]
    files = sorted(path for path in named if path.is_file())
    is_choice = " AND " not in (crate["license"] or "")
    chosen = [path for path in files if "MIT" in path.name.upper() and is_choice] or files
    return [path.read_text(encoding="utf-8").strip() for path in chosen]


def main() -> None:
    crates = [crate for manifest in ["Cargo.toml", *sys.argv[2:]] for crate in shipped(sys.argv[1], manifest)]
    users: dict[str, list[str]] = {}
    print("Updraft is built from these. Their licences follow.\n")
    print(STANDARD_LIBRARY)
    for crate in crates:
        own = texts(crate)
        # A crate that ships no text is credited by its authors, under the standard wording that others here carry.
        credit = "" if own else f". By {', '.join(re.sub(r' *<.*', '', name) for name in crate['authors'])}."
        print(f"{crate['name']} {crate['version']}: {crate['license'] or 'as below'}{credit}")
        for text in own:
            users.setdefault(text, []).append(crate["name"])
    for text, names in users.items():
        print(f"\n\n======== {', '.join(names)}\n\n{text}")


if __name__ == "__main__":
    main()
