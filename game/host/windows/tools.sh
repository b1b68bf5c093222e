# shellcheck shell=bash
# What ./run needs to build for Windows, and to try that under Wine. It sets $root and $build.
# shellcheck disable=SC2154

windows_licence_packages=(libz-mingw-w64-dev mingw-w64-common)
windows_packages=(g++-mingw-w64-x86-64-posix icoutils "${windows_licence_packages[@]}")
windows_sources=(libjpeg-turbo/bookworm libpng1.6/bookworm libwebp/bookworm)

# Takes ON to build the tests too.
configure_windows() {
    install_packages "${windows_packages[@]}"
    prepare_sources "${windows_sources[@]}"
    local package
    for package in "${windows_licence_packages[@]}"; do unpack_if_missing "$package" copyright; done
    cmake -S "$root" -B "$build/windows" -G Ninja --log-level=WARNING --toolchain "$root/game/host/windows/toolchain.cmake" \
        "-DBUILD_TESTING=$1" "-DTILEWISE_STRICT=${TILEWISE_STRICT:-OFF}" "-DTILEWISE_SITE=${TILEWISE_SITE:-}" \
        "-DTILEWISE_LIBRARY_SOURCES=$library_sources" >&2
}

build_windows() {
    configure_windows "${1:-OFF}"
    cmake --build "$build/windows" --parallel "$(nproc)" --target tilewise tilewise-cli >&2
    rm -rf "$build/windows/Tilewise"
    cmake --install "$build/windows" --prefix "$build/windows/Tilewise" --component zip --strip >/dev/null
    cmake -E chdir "$build/windows" cmake -E tar cf "$build/tilewise-windows.zip" --format=zip Tilewise
    echo "Written: $build/tilewise-windows.zip"
}

test_windows() {
    install_packages wine wine64 googletest python3 sqlite3 xvfb xauth xdotool fonts-droid-fallback
    build_windows ON
    cmake --build "$build/windows" --parallel "$(nproc)" --target solver-tests game-tests >&2
    "$root/tests/scripts/under-wine" "$build" "$@"
}
