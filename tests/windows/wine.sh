# A Windows of Wine's in the folder $1, with a display of its own, for as long as the calling script runs.
export WINEPREFIX=$1 WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
export MESA_SHADER_CACHE_DIR=$WINEPREFIX/shaders
unset WAYLAND_DISPLAY
work=$(mktemp -d)
trap 'wineserver --kill || true; kill $(jobs -p); wait; rm -rf "$work"' EXIT

mkfifo "$work/display"
Xvfb -displayfd 1 -screen 0 1440x900x24 -nolisten tcp -noreset >"$work/display" 2>/dev/null &
read -r number <"$work/display"
export DISPLAY=:$number WINE_DISPLAY=:$number

mkdir -p "$WINEPREFIX"
wineserver --persistent
wineboot </dev/null >/dev/null 2>&1
rm -rf "$WINEPREFIX"/drive_c/users/*/AppData/Roaming/hullscope # an earlier run's settings

# The temporary folder is also \\server\share.
mkdir -p "$WINEPREFIX/dosdevices/unc/server"
ln -sfn "$WINEPREFIX"/drive_c/users/"$(id -un)"/Temp "$WINEPREFIX/dosdevices/unc/server/share"

# Wine looks for other scripts only in Noto's fonts.
replace_font() { wine reg add 'HKCU\Software\Wine\Fonts\Replacements' /f /v "$1" /d "$2" >/dev/null; }
replace_font 'Noto Sans Arabic' 'DejaVu Sans'
replace_font 'Noto Sans CJK SC' 'Droid Sans Fallback'
