"""Turns android.toml and the project into what cargo-quad-apk can build.

stage.py settings       prints the shell variables that the tools need
stage.py stage FOLDER   copies the project there, vendors its crates, and adapts both to the packager's Cargo 1.61
"""

import json
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, NoReturn

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

TARGETS = {
    "arm64-v8a": "aarch64-linux-android",
    "armeabi-v7a": "armv7-linux-androideabi",
    "x86_64": "x86_64-linux-android",
}
OLDEST_SDK = 26
ENGINE_PATCH = Path("tools/android/miniquad.patch")


def fail(cause: str) -> NoReturn:
    sys.exit(f"android.toml: {cause}")


@dataclass
class App:
    id: str
    label: str
    version_name: str
    version_code: int
    min_sdk: int
    target_sdk: int
    abis: list[str]
    orientation: str
    permissions: list[str]

    @staticmethod
    def read() -> "App":
        try:
            table = tomllib.loads(Path("android.toml").read_text(encoding="utf-8-sig"))
        except (OSError, ValueError) as error:
            fail(str(error))
        kinds: dict[str, Any] = {field.name: getattr(field.type, "__origin__", field.type) for field in fields(App)}
        for name in sorted(table.keys() - kinds.keys()):
            fail(f"there is no setting `{name}` (there are: {', '.join(kinds)})")
        for name, kind in kinds.items():
            if type(table.get(name)) is not kind:
                fail(f"`{name}` must be given, as {kind.__name__}")
        app = App(**table)
        if not re.fullmatch(r"[a-z][a-z0-9_]*(\.[a-z][a-z0-9_]*)+", app.id):
            fail("`id` must be lower-case words joined by dots")
        if not app.abis or not all(isinstance(abi, str) and abi in TARGETS for abi in app.abis):
            fail(f"`abis` must name some of {', '.join(TARGETS)}")
        if not OLDEST_SDK <= app.min_sdk <= app.target_sdk:
            fail(f"`min_sdk` must be from {OLDEST_SDK} to `target_sdk`")
        return app

    @property
    def library(self) -> str:
        """The packager loads the library that is named as the last word of the id."""
        return self.id.rpartition(".")[2]

    @property
    def targets(self) -> list[str]:
        return [TARGETS[abi] for abi in self.abis]


def attribute(text: str) -> str:
    """Text for the manifest, which the packager writes without escaping."""
    return text.replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;")


def toml(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{toml(key)} = {toml(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(toml, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def manifest(app: App) -> str:
    """Cargo.toml as the packager takes it. One crate of edition 2024 would stop it, so the desktop's are left out."""
    project = tomllib.loads(Path("Cargo.toml").read_text(encoding="utf-8"))
    android = {
        "bin": [{"name": app.library, "package_name": app.id, "label": attribute(app.label)}],
        "version_name": attribute(app.version_name),
        "version_code": app.version_code,
        "android_version": app.target_sdk,
        "target_sdk_version": app.target_sdk,
        "min_sdk_version": app.min_sdk,
        "build_targets": app.targets,
        "res": "assets/android",
        "assets": "shipped",
        "icon": "@mipmap/icon",
        "fullscreen": True,
        "opengles_version_major": 3,
        "opengles_version_minor": 0,
        "permission": [{"name": name} for name in app.permissions],
        "application_attributes": {"android:extractNativeLibs": "true", "android:appCategory": "game"},
        "activity_attributes": {
            "android:exported": "true",
            "android:launchMode": "singleTask",
            "android:screenOrientation": app.orientation,
        },
    }
    staged = {name: project[name] for name in ["features", "dependencies", "build-dependencies"]}
    window = [part for part in project["features"]["window"] if part not in ["dep:chrono", "dep:sys-locale"]]
    staged["features"] = {**project["features"], "window": window, "desktop-gamepad": []}
    staged["package"] = {**project["package"], "autobins": False, "metadata": {"android": android}}
    staged["bin"] = [{"name": app.library, "path": "src/main.rs"}]
    # The APK holds three libraries, so they are optimised for size.
    staged["profile"] = {"release": {**project["profile"]["release"], "panic": "abort", "opt-level": "z"}}
    staged["workspace"] = {}
    return "".join(f"{name} = {toml(table)}\n" for name, table in staged.items())


def patch_engine(engine: Path) -> None:
    command = ["patch", "--quiet", "--force", "--fuzz=0", "--strip=1", "--input", str(ENGINE_PATCH.resolve())]
    if subprocess.run(command, cwd=engine).returncode:
        sys.exit(f"{ENGINE_PATCH} no longer fits {engine}: bring it up to date")


def restore_implicit_features(manifest: Path) -> None:
    """Cargo 1.61 takes `x/feature` to need a feature called `x`, and a crate that says `dep:x` has none."""
    text = manifest.read_text(encoding="utf-8")
    features = tomllib.loads(text).get("features", {})
    for name in set(re.findall(r'"dep:([\w-]+)"', text)) - features.keys():
        if f'"{name}/' in text:
            text = text.replace(f'"dep:{name}"', f'"{name}"')
    manifest.write_text(text, encoding="utf-8")


def leave_out_vorbis(manifest: Path) -> None:
    """quad-snd asks for a decoder that the game has no use for, and each library would carry it."""
    manifest.write_text(manifest.read_text(encoding="utf-8").replace('"ogg_vorbis",', ""), encoding="utf-8")


def vendor(project: Path, crates: Path) -> None:
    """Cargo 1.61 cannot read today's registry. The copy is kept until what it is made from changes."""
    lock, stamp = project / "Cargo.lock", crates.with_suffix(".stamp")
    subprocess.run(["cargo", "update", "--quiet", "--workspace"], cwd=project, check=True)
    wanted = b"".join(source.read_bytes() for source in [lock, ENGINE_PATCH, Path(__file__)])
    if not stamp.exists() or stamp.read_bytes() != wanted:
        stamp.unlink(missing_ok=True)
        for stale in [crates, crates.with_name("target")]:
            shutil.rmtree(stale, ignore_errors=True)
        subprocess.run(["cargo", "vendor", "--quiet", "--locked", crates], cwd=project, check=True)
        patch_engine(crates / "miniquad")
        leave_out_vorbis(crates / "quad-snd/Cargo.toml")
        for crate in crates.iterdir():
            restore_implicit_features(crate / "Cargo.toml")
            checksums = crate / ".cargo-checksum.json"
            checksums.write_text(json.dumps({**json.loads(checksums.read_text()), "files": {}}))
        stamp.write_bytes(wanted)
    lock.write_text(re.sub(r"(?m)^version = 4$", "version = 3", lock.read_text()))


def stage(app: App, folder: Path) -> None:
    project = folder / "project"
    shutil.rmtree(project, ignore_errors=True)
    for tree in ["src", "assets", "tools"]:
        shutil.copytree(tree, project / tree)
    shutil.copytree("src/platform/android", project / "java")
    (project / "shipped").mkdir()
    with (project / "shipped/licences.txt").open("w") as notices:
        subprocess.run([sys.executable, "tools/lib/notices.py", app.targets[0]], stdout=notices, check=True)
    shutil.copy("Cargo.lock", project)
    (project / "Cargo.toml").write_text(manifest(app), encoding="utf-8")
    classes = toml([f"java/{path.name}" for path in sorted(project.glob("java/*.java"))])
    (project / "quad.toml").write_text(f'main_activity_inject = "java/activity.inject"\njava_files = {classes}\n')
    vendor(project, folder / "crates")
    (folder / "cargo").mkdir(exist_ok=True)
    (folder / "cargo/config.toml").write_text(
        f'source.crates-io.replace-with = "staged"\nsource.staged.directory = {toml(str(folder / "crates"))}\n'
    )


def main() -> None:
    app = App.read()
    if sys.argv[1] == "stage":
        stage(app, Path(sys.argv[2]).resolve())
        return
    for name, value in {**vars(app), "library": app.library, "targets": app.targets}.items():
        words = f"({shlex.join(value)})" if isinstance(value, list) else shlex.quote(str(value))
        print(f"APP_{name.upper()}={words}")


if __name__ == "__main__":
    main()
