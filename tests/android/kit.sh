#!/usr/bin/env bash
# Tries the ways in which a first build gets its packages and its Rust, against a folder and a stand-in for rustup.

# shellcheck source=tools/lib/common.sh
source "$(dirname "$0")/../../tools/lib/common.sh"
work=$PWD/target/android/kit-check
CACHE=$work/cache
source tools/lib/rust.sh
source tools/android/kit.sh

rm -rf "$work"
mkdir -p "$work"/package/{DEBIAN,usr/share/java} "$work"/{archive/pool,emptied}
touch "$work"/package/usr/share/java/com.android.{dx,android-23}.jar
printf '%s\n' 'Package: jars' 'Version: 1' 'Architecture: all' 'Maintainer: none' 'Description: none' >"$work/package/DEBIAN/control"
deb=$work/archive/pool/jars_1+r1_all.deb
dpkg-deb --root-owner-group --build "$work/package" "$deb" >/dev/null
# shellcheck disable=SC2034 # need_old_jars reads it.
OLD_DEBS=([pool/${deb##*/}]=$(sha256sum <"$deb" | cut -d' ' -f1))

# gets_jars FOLDER: whether a kit without them gets them, with that folder for a mirror.
gets_jars() {
  rm -rf "$KIT/debs"
  (UPDRAFT_DEBIAN_MIRROR=copy:$work/$1 need_old_jars) >"$work/log" 2>&1 && [[ -f $OLD_JARS/com.android.dx.jar ]]
}

! gets_jars emptied || die "the packages came from nowhere"
grep -q "Set UPDRAFT_DEBIAN_MIRROR" "$work/log" || die "a mirror without the packages gave no advice"
gets_jars archive || die "an archive with no index and no keys was not enough: $(cat "$work/log")"
rm "$KIT"/downloads/*
cp "$deb" "$KIT/downloads"
gets_jars emptied || die "a package that the user had put in place was not taken"
for copy in "$deb" "$KIT"/downloads/*; do echo >>"$copy"; done
! gets_jars archive || die "a package with another checksum was taken"
echo "ok: the old packages come from an archive or from the user, and only as they were"

script "$work/pinned/rustc" "echo '$work/pinned'"
script "$work/bin/rustup" "echo \"\${RUSTUP_TOOLCHAIN:-default}: \$*\" >>'$work/asked'" \
  "[[ \$* != 'which --toolchain $ANDROID_RUST rustc' ]] || echo '$work/pinned/rustc'"
PATH=$work/bin:$PATH
conda_install() { return 1; }
need_android_rust x86_64-linux-android 2>/dev/null
[[ $(command -v rustc) == "$work/pinned/rustc" ]] || die "rustup's default toolchain would build the APK"
grep -qF "toolchain install $ANDROID_RUST " "$work/asked" || die "rustup was not asked for the pinned Rust"
grep -qxF "$ANDROID_RUST: target add x86_64-linux-android" "$work/asked" || die "the target went to another toolchain"
echo "ok: without conda, the pinned Rust is asked of rustup"
