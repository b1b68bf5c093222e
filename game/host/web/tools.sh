# shellcheck shell=bash
# What ./run needs to build for the browser. It sets $root and $build.
# shellcheck disable=SC2154

web_tools=$build/web-tools

find_emscripten() {
    if [[ ! -d $web_tools/emscripten ]]; then
        if command -v emcc >/dev/null && command -v npm >/dev/null; then return; fi
        if ! command -v micromamba >/dev/null; then
            echo "Put Emscripten 4 and npm on the PATH, or install micromamba, which can fetch both." >&2
            return 1
        fi
        echo "Installing Emscripten (2 GB) in $web_tools" >&2
        # The Binaryen that comes with this Emscripten breaks every optimised link.
        micromamba create --yes --quiet --prefix "$web_tools/binaryen" --channel conda-forge binaryen=121
        micromamba create --yes --quiet --prefix "$web_tools/emscripten" --channel conda-forge emscripten=4.0.9
    fi
    export EM_BINARYEN_ROOT=$web_tools/binaryen
    # Last, since it also has a Python and a Node.js.
    PATH=$PATH:$web_tools/emscripten/bin
}

install_node_packages() {
    [[ $1/node_modules/.package-lock.json -nt $1/package-lock.json ]] ||
        npm ci --prefix "$1" --no-audit --no-fund --loglevel=error >&2
}

configure_web() {
    install_packages libharfbuzz-bin libdeflate-tools
    # shellcheck disable=SC2119 # it needs no others
    prepare_sources
    find_emscripten
    install_node_packages "$root/game/host/web"
    # Emscripten writes the game's types with tsc.
    PATH=$root/game/host/web/node_modules/.bin:$PATH
    emcmake cmake -S "$root" -B "$build/wasm" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=None -DBUILD_TESTING=OFF \
        "-DTILEWISE_STRICT=${TILEWISE_STRICT:-OFF}" "-DTILEWISE_SITE=${TILEWISE_SITE:-}" \
        "-DTILEWISE_LIBRARY_SOURCES=$library_sources" "-DTILEWISE_WEB_OUTPUT=$build" >&2
}

build_web() {
    configure_web
    cmake --build "$build/wasm" --parallel "$(nproc)" --target site >&2
}

lint_web() (
    build_web
    cd "$root" || return
    local project system
    prettier --log-level=warn --check game/host/web tests/web
    for project in . page worker; do tsc --project "game/host/web/$project"; done
    eslint --config game/host/web/eslint.config.js game/host/web tests/web
    # This fails, and names the files, if their imports go round in a circle.
    (cd game/host/web/page && grep -Po 'from "\./\K[^"]+' -- *.ts | tr : ' ' | tsort >/dev/null)
    system=$(em-config CACHE)/sysroot
    units_in "$build/wasm" | grep /host/web/ | tidy "$build/wasm" --extra-arg=--target=wasm32-unknown-emscripten \
        "--extra-arg=--sysroot=$system" "--extra-arg=-isystem$system/include/compat" --extra-arg=-DEMSCRIPTEN
    echo "lint: the page is clean"
)

prepare_chromium() {
    install_packages chromium fonts-dejavu-core
    build_web
    install_node_packages "$root/tests/web"
}

# One at a time, since each browser draws with the processor.
test_web() {
    prepare_chromium
    cmake --build "$build/wasm" --target score-kernels >&2
    node --test --test-concurrency=1 --test-reporter=spec "$@" "$root"/tests/web/*.test.js
}

bench_web() {
    prepare_chromium
    compile one-thread score-kernels
    cmake --build "$build/wasm" --target one-thread score-kernels >&2
    node "$root/tests/web/bench.js" "$@"
}
