# shellcheck shell=bash
# Puts together what cargo-quad-apk needs, without Google's SDK. Source tools/lib/common.sh and rust.sh first.

KIT=$CACHE/android
# Another Rust may import names that symbols.txt lacks, or no longer take the options of the packager's old Cargo.
ANDROID_RUST=1.93.1
# The packages of dx and of the platform's classes: where a Debian mirror has each, and its SHA-256.
declare -A OLD_DEBS=(
  [pool/main/a/android-platform-dalvik/dalvik-exchange_10.0.0+r36-1_all.deb]=8fc128db7c27253d963eb9b33de79b197162a4749d2ba69019b2fd0664cbd7fe
  [pool/main/a/android-framework-23/libandroid-23-java_6.0.1+r72-6_all.deb]=8af1b6df556971dda0a6da3536ea526a838e0c363afcdd454213d8bce94793e3
)
OLD_JARS=$KIT/debs/usr/share/java
ANDROID_JAR=$KIT/android.jar

need_android_host() {
  [[ $(uname -sm) == "Linux x86_64" ]] ||
    die "the APK can be built only on x86-64 Linux, and this is $(uname -sm). Use a Debian or Ubuntu machine or container."
  have apt-get || [[ ${UPDRAFT_GOOGLE_SDK:-} ]] ||
    die "the Android kit comes from apt, which this system lacks. Use Debian or Ubuntu, or see docs/android.md."
  need python3 python3
  python3 -c 'import tomllib' 2>/dev/null || apt_install python3-tomli || die "Python 3.11, or tomli, is needed."
  need javac default-jdk-headless
  need readelf binutils
  need unzip unzip
  need patch patch
  need apksigner apksigner
}

# need_android_rust TARGET...: puts $ANDROID_RUST, with those targets, first on the PATH.
need_android_rust() {
  [[ -d $HOME/.cargo/bin ]] && PATH=$PATH:$HOME/.cargo/bin
  need cc build-essential
  rust_from_conda "$@" || rust_from_rustup "$@" ||
    die "the APK is built with Rust $ANDROID_RUST, which could not be installed. Install rustup (https://rustup.rs) or" \
      "micromamba, then run this again."
}

rust_from_conda() {
  local target
  conda_install rust-android "rust=$ANDROID_RUST" "rust-std-aarch64-linux-android=$ANDROID_RUST" || return 1
  # conda-forge lists the other targets for Windows alone, but they hold nothing that depends on the host.
  for target; do
    rust_has_target "$target" && continue
    (conda_install "std-$target" --platform win-64 --no-deps "rust-std-$target=$ANDROID_RUST") || return 1
    cp -r "$CACHE/std-$target/Library/lib/rustlib/$target" "$(rustc --print sysroot)/lib/rustlib/"
  done
}

# The default toolchain stays as it is.
rust_from_rustup() {
  local target compiler
  have rustup || return 1
  if [[ $(rustup toolchain list) != *"$ANDROID_RUST-"* ]]; then
    say "Installing with rustup: Rust $ANDROID_RUST"
    rustup toolchain install "$ANDROID_RUST" --profile minimal --no-self-update || return 1
  fi
  compiler=$(rustup which --toolchain "$ANDROID_RUST" rustc) || return 1
  PATH=$(dirname "$compiler"):$PATH
  RUSTUP_TOOLCHAIN=$ANDROID_RUST rustup_add_targets "$@"
}

need_packager() {
  [[ -x $KIT/packager/bin/cargo-quad-apk ]] && return
  apt_install build-essential pkg-config libssl-dev || true
  say "Installing with cargo into $KIT/packager: cargo-quad-apk 0.1.4. This takes a few minutes, once."
  # An unoptimised build is quicker to make, but its debug assertions fail at start.
  (cd / && CARGO_PROFILE_DEV_DEBUG_ASSERTIONS=false CARGO_PROFILE_DEV_DEBUG=false RUSTFLAGS=--cap-lints=allow \
    cargo install --quiet cargo-quad-apk --version 0.1.4 --locked --debug --root "$KIT/packager")
}

# Unpacks dx and API 23's classes, which Debian 12 lacks. The files of Debian 11 are known by their checksums, so any
# source will do, and neither that release's index nor its keys are needed.
need_old_jars() {
  [[ -f $OLD_JARS/com.android.dx.jar && -f $OLD_JARS/com.android.android-23.jar ]] && return
  local path deb
  mkdir -p "$KIT/downloads"
  for path in "${!OLD_DEBS[@]}"; do
    deb=$KIT/downloads/${path##*/}
    has_checksum "$deb" "${OLD_DEBS[$path]}" || fetch_from_debian "$path" "$deb" "${OLD_DEBS[$path]}" ||
      die "$path could not be fetched. It is from Debian 11, which the mirrors hand over to Debian's archive of old" \
        "releases. Set UPDRAFT_DEBIAN_MIRROR to that archive's address (the folder that holds pool/), or put the file in" \
        "$KIT/downloads yourself. Then run this again."
    dpkg --extract "$deb" "$KIT/debs"
  done
}

# has_checksum FILE SHA256
has_checksum() { [[ -f $1 && $(sha256sum <"$1") == "$2 "* ]]; }

# fetch_from_debian PATH FILE SHA256: tries the mirror that the user names, or else each of the system's.
fetch_from_debian() {
  local mirrors mirror
  # shellcheck disable=SC2016 # The braces are apt's.
  mirrors=${UPDRAFT_DEBIAN_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sort -u)}
  for mirror in $mirrors; do
    say "Fetching from $mirror: ${1##*/}"
    rm -f "$2"
    /usr/lib/apt/apt-helper -qq -o APT::Sandbox::User="$(id -un)" download-file "${mirror%/}/$1" "$2" "SHA256:$3" && return
  done
  return 1
}

# script PATH LINE...: writes a small program.
script() {
  mkdir -p "$(dirname "$1")"
  printf '%s\n' '#!/usr/bin/env bash' "${@:2}" >"$1"
  chmod +x "$1"
}

# make_sdk API: lays out $KIT/sdk as the packager expects Google's.
make_sdk() {
  apt_install aapt zipalign android-framework-res ||
    die "aapt, zipalign and android-framework-res are needed. Install them with apt, then run this again."
  need_old_jars
  local tools=$KIT/sdk/build-tools/29.0.0 classes=$KIT/classes
  rm -rf "$KIT/sdk" "$classes"
  mkdir -p "$KIT/sdk/platforms/android-$1" "$classes"
  script "$tools/aapt" "exec '$(command -v aapt)' \"\$@\""
  script "$tools/zipalign" "exec '$(command -v zipalign)' \"\$@\""
  script "$tools/dx" "exec '$(command -v java)' -jar '$OLD_JARS/com.android.dx.jar' \"\$@\""

  # Old classes, our declarations of newer ones, and a recent table of resources.
  cp "$OLD_JARS/com.android.android-23.jar" "$ANDROID_JAR"
  javac --release 8 -Xlint:-options -cp "$ANDROID_JAR" -d "$classes" tools/android/stubs/android/*/*.java
  unzip -q /usr/share/android-framework-res/framework-res.apk resources.arsc AndroidManifest.xml -d "$classes"
  jar uf "$ANDROID_JAR" -C "$classes" .
  ln -s "$ANDROID_JAR" "$KIT/sdk/platforms/android-$1/android.jar"
}

# stub_object TARGET OUT BODY NAME...: compiles an object file that defines each name as a function with that body.
stub_object() {
  local name
  for name in "${@:4}"; do echo "#[no_mangle] unsafe extern \"C\" fn $name() -> i32 { $3 }"; done |
    cat <(echo '#![no_std] #![allow(warnings)] mod c { extern "C" { pub fn abort() -> !; } }') - |
    rustc - --target "$1" --crate-type lib --emit "obj=$2" -O -C panic=abort -C force-unwind-tables=no
}

# make_ndk API TARGET...: lays out $KIT/ndk with Rust's own linker, and libraries that have names and no code.
make_ndk() {
  local api=$1 root=$KIT/ndk/toolchains/llvm/prebuilt/linux-x86_64 lld target triple libraries library
  lld=$(rustc --print sysroot)/lib/rustlib/x86_64-unknown-linux-gnu/bin/rust-lld
  rm -rf "$KIT/ndk"
  for target in "${@:2}"; do
    triple=${target/armv7/arm} libraries=$root/sysroot/usr/lib/${target/armv7/arm}/$api
    mkdir -p "$libraries"
    while read -r library; do
      # shellcheck disable=SC2046 # One argument for each name.
      stub_object "$target" "$KIT/stub.o" 0 $(sed -n "s/^$library //p" tools/android/symbols.txt)
      "$lld" -flavor gnu -shared -soname "lib$library.so" "$KIT/stub.o" -o "$libraries/lib$library.so"
    done < <(grep -v '^#' tools/android/symbols.txt | cut -d' ' -f1 | sort -u)

    # There is no unwinder, which is sound because a panic aborts. 5 tells a backtrace that the stack has ended.
    stub_object "$target" "$KIT/backtrace.o" 5 _Unwind_Backtrace
    stub_object "$target" "$KIT/stub.o" 'c::abort()' __gnu_unwind_frame __aeabi_unwind_cpp_pr{0,1} \
      _Unwind_{Resume,RaiseException,DeleteException,FindEnclosingFunction,SetGR,SetIP,VRS_Get,VRS_Set} \
      _Unwind_Get{LanguageSpecificData,IPInfo,IP,CFA,RegionStart,TextRelBase,DataRelBase}
    ar rcS "$libraries/libunwind.a" "$KIT/backtrace.o" "$KIT/stub.o"

    script "$root/bin/$triple-ld" "exec '$lld' -flavor gnu \"\$@\" -L'$libraries' --no-undefined --build-id"
    script "$root/bin/$triple-ar" 'exec ar "$@"'
    script "$root/bin/$triple-readelf" 'exec readelf "$@"'
    script "$root/bin/${target/armv7/armv7a}$api-clang" 'echo "the Android kit has no C compiler" >&2; exit 1'
    cp "$root/bin/${target/armv7/armv7a}$api-clang"{,++}
  done
}

# adapt_tools SDK API APP_ID: makes $KIT/bin and $KIT/adapted-sdk, which stand between the packager and the real tools.
adapt_tools() {
  local real tools=$KIT/adapted-sdk/build-tools/29.0.0
  real=$(find "$1/build-tools" -name dx -printf '%h\n' | sort -V | tail -n 1)
  [[ $real ]] || die "$1 has no build-tools with dx in it. Install build-tools 30 or older."
  rm -rf "${KIT:?}/bin" "$KIT/adapted-sdk"
  mkdir -p "$tools" "$KIT/bin"
  ln -s "$1/platforms" "$KIT/adapted-sdk/"
  ln -s "$real"/{dx,zipalign} "$tools/"

  # The packager's list of changes that the activity survives is fixed, and any other would end the run. Nor can it
  # be given intent filters or a provider.
  printf '<provider android:name="%s.Pictures" android:authorities="%s.pictures" %s />\n' "$3" "$3" \
    'android:exported="false" android:grantUriPermissions="true"' >"$KIT/bin/provider.xml"
  script "$tools/aapt" \
    "[[ \$1 != package ]] || sed -i 's#configChanges=\"[^\"]*#configChanges=\"@integer/config_changes#' AndroidManifest.xml" \
    "[[ \$1 != package ]] || sed -i '/<\/intent-filter>/r $PWD/tools/android/intents.xml' AndroidManifest.xml" \
    "[[ \$1 != package ]] || sed -i '/<\/activity>/r $KIT/bin/provider.xml' AndroidManifest.xml" \
    "exec '$real/aapt' \"\$@\""

  # It compiles against the rt.jar that JDK 8 names when verbose, and as Java 7. Recent JDKs have neither.
  ln -s "$1/platforms/android-$2/android.jar" "$KIT/bin/rt.jar"
  script "$KIT/bin/java" "[[ \$* != -verbose ]] || exec echo '[Opened $KIT/bin/rt.jar]'" "exec '$(command -v java)' \"\$@\""
  script "$KIT/bin/javac" "exec '$(command -v javac)' -Xlint:-options \"\${@/#1.7/1.8}\""
}
