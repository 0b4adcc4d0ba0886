#!/usr/bin/env bash
# Checks target/android/updraft.apk against android.toml, and then plays its x86_64 library on a desktop JVM.
# That shows the real activity and JNI at work. It cannot show that Android's installer and loader accept the APK.

# shellcheck source=tools/lib/common.sh
source "$(dirname "$0")/../../tools/lib/common.sh"
source tools/android/kit.sh
eval "$(python3 tools/android/stage.py settings)"

apk=target/android/updraft.apk work=target/android/check
built=target/android/stage/target/android-artifacts/release/bin/$APP_LIBRARY
rm -rf $work
mkdir -p $work/classes target/screenshots
unzip -q $apk -d $work/apk

# same WHAT FOUND EXPECTED
same() { [[ $2 == "$3" ]] || die "$1: found '$2', expected '$3'"; }
# holds WHAT TEXT PART
holds() { [[ $2 == *"$3"* ]] || die "$1 lacks '$3'"; }

(($(stat -c %s $apk) < 6000000)) || die "the APK is 6 MB or more"
holds signature "$(apksigner verify --verbose $apk)" "v2 scheme (APK Signature Scheme v2): true"
zipalign -c 4 $apk || die "the APK is not aligned"
holds "the table of resources" "$(unzip -v $apk resources.arsc)" Stored

badging=$(aapt dump badging $apk) manifest=$(aapt dump xmltree $apk AndroidManifest.xml)
for line in "name='$APP_ID' versionCode='$APP_VERSION_CODE' versionName='$APP_VERSION_NAME'" "sdkVersion:'$APP_MIN_SDK'" \
  "targetSdkVersion:'$APP_TARGET_SDK'" "application-label:'$APP_LABEL'" "icon='res/mipmap-anydpi-v26/icon.xml'" \
  "launchable-activity: name='$APP_ID.MainActivity'" "uses-gl-es: '0x30000'"; do
  holds "the manifest" "$badging" "$line"
done
same permissions "$(sed -n "s/^uses-permission: name='\(.*\)'/\1/p" <<<"$badging" | xargs)" "${APP_PERMISSIONS[*]}"
[[ $badging != *INTERNET* && $badging != *debuggable* ]] || die "the app may use the network, or is debuggable"
holds "the manifest" "$manifest" "android:exported(0x01010010)=(type 0x12)0xffffffff"
changes=$(aapt dump resources $apk | grep ':integer/config_changes: t=')
holds "the changes that it lives through" "$changes" d=0xd000ffff
holds "the manifest" "$manifest" "android:configChanges(0x0101001f)=@$(awk '{ print $2 }' <<<"$changes")"
holds "the manifest" "$manifest" 'android:scheme(0x01010027)="updraft"'
holds "the manifest" "$manifest" 'android:scheme(0x01010027)="content"'
holds "the manifest" "$manifest" 'android:mimeType(0x01010026)="application/octet-stream"'
holds "the manifest" "$manifest" "android:authorities(0x01010018)=\"$APP_ID.pictures\""
holds "the licence notices" "$(cat $work/apk/assets/licences.txt)" "SIL Open Font License"
holds "the icon" "$(aapt dump xmltree $apk res/mipmap-anydpi-v26/icon.xml)" adaptive-icon

same ABIs "$(cd $work/apk/lib && echo *)" "$(printf '%s\n' "${APP_ABIS[@]}" | sort | xargs)"
natives=$(sed -n 's/.* native .* \(\w*\)(.*/Java_quad_1native_QuadNative_\1/p' "$built/quad_native/QuadNative.java" | sort)
allowed=$(grep -v '^#' tools/android/symbols.txt | cut -d' ' -f2- | tr ' ' '\n' | sort -u)
for library in "$work"/apk/lib/*/"lib$APP_LIBRARY.so"; do
  symbols=$(readelf --wide --dyn-syms "$library")
  same "$library: segment alignment" "$(readelf --wide --segments "$library" | awk '$1 == "LOAD" { print $NF }' | sort -u)" 0x4000
  same "$library: JNI exports" "$(awk '$7 != "UND" && $8 ~ /^Java_/ { print $8 }' <<<"$symbols" | sort)" "$natives"
  holds "$library" "$symbols" JNI_OnLoad
  holds "$library" "$(readelf --string-dump .comment "$library")" "rustc version $ANDROID_RUST "
  imports=$(awk '$5 == "GLOBAL" && $7 == "UND" { print $8 }' <<<"$symbols" | sort)
  same "$library: imports beyond API 26" "$(comm -23 <(echo "$imports") <(echo "$allowed"))" ""
  [[ $(readelf --dynamic "$library") != *TEXTREL* ]] || die "$library has text relocations"
done
echo "ok: size, signature, manifest, alignment, exports and imports"

tests/android/kit.sh

libraries=$work/apk/lib/x86_64 gson=/usr/share/java/gson.jar
cc -shared -fPIC -Wall -Wextra -Werror tests/android/*.c -o $libraries/shim.so -lX11 -Wl,--no-as-needed -lm -l:libEGL.so.1
for name in c m dl log android OpenSLES EGL; do ln -s shim.so "$libraries/lib$name.so"; done
javac -Xlint:all,-options,-classfile -Werror --release 8 -cp "$ANDROID_JAR" -d $work/lint "$built"/*.java
javac -encoding UTF-8 -Xlint:all,-classfile -Werror -cp "$ANDROID_JAR:$gson" -d $work/classes tests/android/{,fakes/}*.java
for run in 36:{play,next-day,killed-at-the-picker,after-the-picker,shared,editor,gamepads,two-thumbs,resolution,prompt-touch,lost-surfaces,plain-gpu,second-activity} 26:old-phone; do
  say "${run#*:}, as API ${run%:*}"
  [[ $run == *:next-day || $run == *:after-the-picker ]] || rm -rf $work/files
  SPEAKER_LOG=$work/speaker LD_LIBRARY_PATH=$libraries timeout 300 xvfb-run --auto-servernum --server-args '-screen 0 1266x585x24' \
    java -Xcheck:jni -Dsdk="${run%:*}" -Dshots=target/screenshots -Dfiles=$work/files \
    -cp "$work/classes:$built/build/obj:$gson:$ANDROID_JAR" Scenarios "$APP_ID.MainActivity" "${run#*:}" 2>&1 | tee $work/log
  ! grep -iE 'warning|exception|panick' $work/log || die "${run#*:} logged a fault"
done
