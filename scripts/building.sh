# How ./run installs, configures and compiles. $root is the repository, and $build the folder to build in.

say() { printf 'run: %s\n' "$*" >&2; }

# Installs the packages that packages.txt lists under the given headings.
need() {
    local wanted missing=() package as_root=()
    mapfile -t wanted < <(awk -v groups=" $* " '/^\[/ { on = index(groups, " " substr($1, 2, length($1) - 2) " "); next }
                                                on && NF && !/^#/ { print $1 }' "$root/packages.txt")
    if ! command -v apt-get >/dev/null; then
        [[ -e $build/hullscope ]] || say "this system has no apt. Install its equivalents of these Debian packages: ${wanted[*]}"
        return
    fi
    for package in "${wanted[@]}"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say "installing ${missing[*]}"
    if ((EUID != 0)); then
        command -v sudo >/dev/null || { say "there is no sudo. As root, run: apt-get install ${missing[*]}"; exit 1; }
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Configures the build folder, unless it already has the given NAME=VALUE settings.
configure() {
    local setting stale=false first_time=()
    [[ -e $build/CMakeCache.txt ]] || first_time=(-G Ninja -DHULLSCOPE_TESTS=OFF)
    [[ -e $build/build.ninja || -e $build/Makefile ]] || stale=true
    [[ -z ${CI:-} ]] || set -- "$@" HULLSCOPE_WERROR=ON
    for setting; do
        grep -qsx "${setting%%=*}:[A-Z]*=${setting#*=}" "$build/CMakeCache.txt" || stale=true
    done
    if $stale; then
        cmake -S "$root" -B "$build" --log-level=WARNING "${first_time[@]}" "${@/#/-D}" >&2
    fi
}

need_micromamba() {
    command -v micromamba >/dev/null && return
    say "$1 comes from conda-forge, which needs the program micromamba on the PATH."
    say "It is one file: see https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
    exit 1
}

run_tests() { ctest --test-dir "$build" --output-on-failure --no-tests=error --parallel "$(cores)" "$@"; }
cores() { getconf _NPROCESSORS_ONLN; }
compile() { cmake --build "$build" --parallel "$(cores)" --target "$@" >&2; }

# Builds the libraries and the package for web or windows, with any further settings, and leaves $build at that folder.
cross_build() {
    build=$root/build-$1
    local toolchain=(CMAKE_TOOLCHAIN_FILE="$root/cmake/cross/$1.cmake")
    need build cross "$1"
    if [[ $1 == web ]]; then
        install_emscripten
        [[ ! -x /usr/bin/python3 ]] || export EMSDK_PYTHON=/usr/bin/python3 # it starts for each file, so not by a shim
        toolchain+=(HULLSCOPE_EMSCRIPTEN="$build/emscripten/lib/emscripten-$emscripten_version")
    fi
    if [[ ! -e $build/libraries/build.ninja ]]; then
        cmake -S "$root/cmake/cross" -B "$build/libraries" -G Ninja --log-level=NOTICE "${toolchain[@]/#/-D}" >&2
    fi
    build=$build/libraries compile all
    configure "${toolchain[@]}" "${@:2}"
    compile hullscope_package
}

emscripten_version=4.0.9
install_emscripten() {
    [[ ! -e $build/emscripten/complete ]] || return 0
    need_micromamba Emscripten
    say "installing Emscripten in $build/emscripten"
    rm -rf "$build/emscripten"
    micromamba create -y -q -p "$build/emscripten" -c conda-forge "emscripten=$emscripten_version" >&2
    touch "$build/emscripten/complete"
}
