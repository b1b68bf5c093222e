# shellcheck shell=bash
# What ./run needs to build for the browser: Emscripten, and the libraries' sources. It sets $root and $build.
# shellcheck disable=SC2154

web_tools=$build/web-tools
header_packages=(libcli11-dev libexpected-dev libfast-float-dev libfmt-dev libxxhash-dev nlohmann-json3-dev)
web_packages=(cmake ninja-build dpkg-dev make gcc tcl xz-utils librsvg2-bin libharfbuzz-bin fonts-inter
    "${header_packages[@]}")
# Debian's source packages, each from the stable release whose version was tried.
web_sources=(libsdl2/trixie libsdl2-ttf/trixie harfbuzz/trixie freetype/bookworm fribidi/trixie libunibreak/trixie
    utf8proc/trixie imgui/bookworm sqlite3/trixie sqlitecpp/bookworm qr-code-generator/bookworm)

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

# apt-get with a list and a state of its own, so that the machine's stay as they are.
apt_for_sources() {
    local state=$web_tools/apt
    apt-get -qq -o Dir::Etc::sourcelist="$state/sources.list" -o Dir::Etc::sourceparts=- \
        -o Dir::State::lists="$state/lists" -o Dir::Cache="$state/cache" -o APT::Sandbox::User="$(id -un)" "$@"
}

list_sources() {
    local mirror suite
    # shellcheck disable=SC2016 # apt fills this in
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)
    if [[ -z $mirror ]]; then
        echo "apt knows no Debian mirror. Run 'apt-get update', or unpack these in $web_tools/sources: ${web_sources[*]}" >&2
        return 1
    fi
    mkdir -p "$web_tools/apt/lists/partial" "$web_tools/apt/cache"
    for suite in bookworm trixie; do
        echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main"
    done >"$web_tools/apt/sources.list"
    apt_for_sources update
}

fetch_source() (
    local name=${1%/*} download=$web_tools/download
    echo "Fetching the source of $1" >&2
    rm -rf "$download"
    mkdir -p "$download/tree" "$web_tools/sources"
    cd "$download" || return
    if [[ $name == libunibreak || $name == qr-code-generator ]]; then
        # Some mirrors have only their authors' archives, which need no patch.
        apt_for_sources source --download-only "$1" 2>/dev/null || true
        tar --extract --file "$name"_*.orig.tar.gz --directory tree --strip-components=1
    else
        apt_for_sources source --download-only "$1"
        rmdir tree
        dpkg-source --no-check --extract "$name"_*.dsc tree >/dev/null 2>&1
    fi
    if [[ $name == sqlite3 ]]; then
        make --silent --directory tree --file Makefile.linux-gcc TOP=. OPTS= sqlite3.c >/dev/null 2>&1
    fi
    mv tree "$web_tools/sources/$name"
    rm -rf "$download"
)

fetch_sources() {
    local source is_listed=
    for source in "${web_sources[@]}"; do
        [[ ! -d $web_tools/sources/${source%/*} ]] || continue
        [[ -n $is_listed ]] || list_sources
        is_listed=yes
        fetch_source "$source"
    done
}

install_node_packages() {
    [[ $1/node_modules/.package-lock.json -nt $1/package-lock.json ]] ||
        npm ci --prefix "$1" --no-audit --no-fund --loglevel=error >&2
}

configure_web() {
    install_packages "${web_packages[@]}"
    local package
    for package in fonts-inter "${header_packages[@]}"; do unpack_if_missing "$package" copyright; done
    find_emscripten
    fetch_sources
    install_node_packages "$root/game/host/web"
    emcmake cmake -S "$root" -B "$build/wasm" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=None -DBUILD_TESTING=OFF \
        "-DTILEWISE_STRICT=${TILEWISE_STRICT:-OFF}" "-DTILEWISE_SITE=${TILEWISE_SITE:-}" \
        "-DTILEWISE_WEB_SOURCES=$web_tools/sources" "-DTILEWISE_WEB_OUTPUT=$build" >&2
}

build_web() {
    configure_web
    cmake --build "$build/wasm" --parallel "$(nproc)" --target site >&2
}

lint_web() (
    configure_web
    cd "$root" || return
    local tools=game/host/web/node_modules/.bin project system
    "$tools/prettier" --log-level=warn --check game/host/web tests/web
    for project in . page worker; do "$tools/tsc" --project "game/host/web/$project"; done
    "$tools/eslint" --config game/host/web/eslint.config.js game/host/web tests/web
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
