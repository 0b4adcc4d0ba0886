# shellcheck shell=bash
# Signs the APK. Passwords go by environment variable or file, never by argument, and are never printed.

# An update must be signed with the key of the version that it replaces, so the local key is not kept in the cache.
KEYS=${XDG_DATA_HOME:-$HOME/.local/share}/updraft/android-key

check_release_key() {
  if [[ ${UPDRAFT_KEYSTORE:-} ]]; then
    [[ -r $UPDRAFT_KEYSTORE ]] || die "UPDRAFT_KEYSTORE names $UPDRAFT_KEYSTORE, which cannot be read."
    [[ ${UPDRAFT_KEYSTORE_PASSWORD:-} ]] || die "UPDRAFT_KEYSTORE is set, so UPDRAFT_KEYSTORE_PASSWORD must be too."
  elif [[ ${UPDRAFT_KEYSTORE_PASSWORD:-}${UPDRAFT_KEY_ALIAS:-}${UPDRAFT_KEY_PASSWORD:-} ]]; then
    die "part of a release key is set, but UPDRAFT_KEYSTORE is not."
  fi
}

make_local_key() (
  say "Making a signing key in $KEYS. Keep it: a phone takes an update only with the same key."
  umask 077
  mkdir -p "$KEYS"
  head -c 24 /dev/urandom | base64 >"$KEYS/password"
  keytool -genkeypair -keystore "$KEYS/key.p12" -storepass:file "$KEYS/password" -alias updraft \
    -keyalg RSA -keysize 3072 -validity 20000 -dname 'CN=Updraft local build' 2>/dev/null
)

# sign UNSIGNED SIGNED
sign() {
  local key=(--ks "$KEYS/key.p12" --ks-pass "file:$KEYS/password") complaint
  if [[ ${UPDRAFT_KEYSTORE:-} ]]; then
    key=(--ks "$UPDRAFT_KEYSTORE" --ks-pass env:UPDRAFT_KEYSTORE_PASSWORD)
    [[ ${UPDRAFT_KEY_ALIAS:-} ]] && key+=(--ks-key-alias "$UPDRAFT_KEY_ALIAS")
    [[ ${UPDRAFT_KEY_PASSWORD:-} ]] && key+=(--key-pass env:UPDRAFT_KEY_PASSWORD)
  elif [[ ! -f $KEYS/key.p12 ]]; then
    make_local_key
  fi
  # Zopfli packs the libraries 4% tighter.
  zipalign -f -z 4 "$1" "$2.new"
  complaint=$(apksigner sign "${key[@]}" --v4-signing-enabled false "$2.new" 2>&1 </dev/null) ||
    die "signing failed: $(head -n 2 <<<"$complaint")"
  mv "$2.new" "$2"
}
