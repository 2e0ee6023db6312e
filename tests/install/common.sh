# What the scripts in this folder share. Each works in a temporary folder of its own, $work.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf --one-file-system "$work"' EXIT
cp "$root/tests/install/tetrahedron.obj" "$work"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect TEXT COMMAND...: the command succeeds and prints the text.
expect() {
    local output
    output=$("${@:2}") || fail "${*:2}"
    [[ $output == *"$1"* ]] || fail "${*:2} printed '$output', without '$1'"
}

# Copies the files that git tracks or would track, as they are now, into a new folder.
copy_checkout() {
    mkdir -p "$1"
    git -C "$root" ls-files -z --cached --others --exclude-standard |
        tar -C "$root" --null --ignore-failed-read -T - -c | tar -C "$1" -x
}

# check_program COMMAND...: these words start a hullscope that works, in a folder that holds tetrahedron.obj.
check_program() {
    expect "hullscope 0." "$@" --version
    expect LevelArchitecture "$@" inspect tetrahedron.obj
    "$@" hull tetrahedron.obj -o hull.fbx >/dev/null
    expect "Volume     36 " "$@" hull hull.fbx # which starts the program again
    "$@" render tetrahedron.obj -o picture.png
    expect PNG head -c 4 picture.png
}

# Builds the consumer project with these CMake options, where GLFW and ImGui cannot be found. A second call builds on
# in the same folder.
build_consumer() {
    [[ -d $work/consumer ]] || cp -r "$root/tests/install/consumer" "$work/consumer"
    cmake -S "$work/consumer" -B "$work/consumer/build" -G Ninja --log-level=WARNING --no-warn-unused-cli \
        -U 'CMAKE_DISABLE_FIND_PACKAGE_*' -DCMAKE_DISABLE_FIND_PACKAGE_{glfw3,imgui}=ON "$@"
    cmake --build "$work/consumer/build" --parallel "$(nproc)"
    if grep -E -i 'glfw|imgui' "$work/consumer/build/build.ninja" | grep -E 'LINK_LIBRARIES|INCLUDES'; then
        fail "the library brings GLFW or ImGui with it"
    fi
}

check_consumer() {
    build_consumer -DREADS_FILES=ON "$@"
    expect "36 LevelArchitecture" "$work/consumer/build/consumer" "$work/tetrahedron.obj"
}

check_geometry_consumer() {
    local absent=(PkgConfig nlohmann_json tomlplusplus tinyobjloader TinyGLTF draco meshoptimizer pugixml assimp)
    absent=("${absent[@]/#/-DCMAKE_DISABLE_FIND_PACKAGE_}")
    build_consumer -DREADS_FILES=OFF "${absent[@]/%/=ON}" "$@"
    expect "volume 36, sound, steps 1, sphere, openings 0, loops 0, no seam, foliage 0, gap 2, lines 12" \
        "$work/consumer/build/consumer"
}
