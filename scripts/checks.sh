# The lint, and the further checks that docs/testing.md lists.

lint() {
    cd "$root"
    local files=("$@")
    ((${#files[@]})) || mapfile -t files < <(find app engine tests -name '*.cpp' -o -name '*.hpp' | sort)
    clang-format-19 --dry-run --Werror "${files[@]}"
    local tidy=(clang-tidy-19 --quiet --load "$build/tests/lint/libown_code_only.so" -p)
    if (($#)); then
        tidy+=("$build")
    else
        tests/lint/precompile.py "$build"
        tidy+=("$build/lint")
        tests/lint/find_planted "${tidy[@]}"
    fi
    printf '%s\n' "${files[@]}" | sed -n '\|tests/lint/planted/|d; \|platform/windows/|d; \|tests/windows/|d; /\.cpp$/p' | xargs -r -n 1 -P "$(cores)" "${tidy[@]}"
    say "${#files[@]} files are clean"
}

# Builds the window's tests against conda-forge's current libraries, and runs them.
check_newest() {
    need_micromamba "The newest ImGui"
    build=$root/build-newest
    local prefix=$build/libraries package
    if [[ ! -d $prefix ]]; then
        micromamba create -y -q -p "$prefix" -c conda-forge imgui libvulkan-headers glfw glm tinyobjloader doctest
        micromamba remove -y -q -p "$prefix" --force libglib # unused, and it would be mixed with the one behind Pango
    fi
    configure HULLSCOPE_TESTS=ON CMAKE_PREFIX_PATH="$prefix" PKG_CONFIG_USE_CMAKE_PREFIX_PATH=OFF \
        CMAKE_CXX_FLAGS_RELEASE=-O1 CMAKE_REQUIRE_FIND_PACKAGE_imgui=ON
    for package in imgui glfw3 glm tinyobjloader doctest; do
        grep -qF "${package}_DIR:PATH=$prefix/" "$build/CMakeCache.txt" || { say "$package is not conda-forge's"; exit 1; }
    done
    compile app_window_tests
    run_tests -R '^app/window' "$@"
}

check_in_blender() {
    blender --background --factory-startup --python-exit-code 1 --python "$root/tests/blender/check_exports.py" \
        -- "$build/hullscope" "$@" >/dev/null
}

# By Clang, so that one build of the engine serves both the tests and the fuzzers.
configure_sanitizers() {
    need build test sanitizers
    build=$root/build-sanitizers
    local compiler
    compiler=$(command -v clang++-19)
    grep -qsx "CMAKE_CXX_COMPILER:[A-Z]*=$compiler" "$build/CMakeCache.txt" || rm -f "$build/CMakeCache.txt"
    configure CMAKE_CXX_COMPILER="$compiler" HULLSCOPE_TESTS=ON HULLSCOPE_SANITIZE=address "$@"
}

check_steps() {
    need build test wine
    need_node
    configure
    compile hullscope print_steps
    local system
    for system in windows web; do
        cross_build $system
        compile print_steps
    done
    "$root/tests/steps/check" "$root"/build{,-windows,-web}
}

# Debian's Node.js would replace one from elsewhere.
need_node() { command -v npm >/dev/null || need node; }

check_web() {
    need build browser
    need_node
    configure
    compile hullscope
    cross_build web
    "$root/tests/web/check" "$build" "$root/build/hullscope" "$@"
}

check() {
    case ${1:-} in
    shaders)
        need shaders
        "$root/tests/shaders/check"
        ;;
    sanitizers)
        configure_sanitizers HULLSCOPE_APP=OFF
        compile engine_tests
        run_tests "${@:2}"
        ;;
    monkey)
        configure_sanitizers HULLSCOPE_APP=ON
        compile app_window_tests
        # Fontconfig's packed pointers and Mesa's unloaded drivers look like leaks.
        ASAN_OPTIONS=detect_leaks=0 "$build/tests/app_window_tests" --no-skip --test-case='the window survives*'
        ;;
    threads)
        need build test
        build=$root/build-threads
        configure HULLSCOPE_TESTS=ON HULLSCOPE_SANITIZE=thread
        compile app_document_tests app_window_tests
        # TSan cannot see the locks in Debian's oneTBB and Mesa. On one core they start no threads, and our jobs still do.
        LP_NUM_THREADS=0 TSAN_OPTIONS="halt_on_error=1 suppressions='$root/tests/app/tsan_suppressions.txt'" taskset -c 0 \
            ctest --test-dir "$build" --output-on-failure --no-tests=error -R '^app/(document|window)' "${@:2}"
        ;;
    clouds)
        need build test
        configure HULLSCOPE_TESTS=ON
        compile engine_hull_tests
        "$build/tests/engine_hull_tests" --no-skip --test-case='a million*'
        ;;
    fuzz)
        configure_sanitizers
        compile fuzzers
        [[ ${2:-} == --* ]] || set -- "$1" --runs 20000 "${@:2}"
        "$root/tests/fuzz/run" "$build" "${@:2}"
        ;;
    fetch)
        need build fetch
        "$root/tests/install/fetch_content"
        ;;
    newest)
        need build test
        check_newest "${@:2}"
        ;;
    blender)
        need build blender
        configure
        compile hullscope
        check_in_blender "${@:2}"
        ;;
    engines)
        need build blender browser engines
        need_node
        configure
        compile hullscope
        "$root/tests/engines/check" "$build" "${@:2}"
        check_in_blender
        ;;
    web)
        check_web "${@:2}"
        ;;
    windows)
        need build test wine lint
        configure HULLSCOPE_TESTS=ON # Linux's own tests of the commands and the window drive the .exe
        cross_build windows HULLSCOPE_TESTS=ON
        "$root/tests/windows/check" "$build" "${@:2}"
        ;;
    steps)
        check_steps
        ;;
    debian)
        need debian
        $( ((EUID == 0)) || echo sudo) "$root/tests/install/bare_debian"
        ;;
    *)
        say "check takes shaders, sanitizers, fuzz, fetch, newest, engines, web, windows, steps, monkey, threads, clouds, blender or debian"
        exit 2
        ;;
    esac
}
