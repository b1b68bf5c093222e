pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2 SDL2_ttf)
pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET GLOBAL glib-2.0)
pkg_check_modules(PIXBUF REQUIRED IMPORTED_TARGET GLOBAL gdk-pixbuf-2.0)
pkg_check_modules(KIOSK REQUIRED IMPORTED_TARGET pangocairo fontconfig libsystemd)
pkg_check_modules(TEXT REQUIRED IMPORTED_TARGET fribidi libutf8proc)
pkg_check_modules(KEY_FILES REQUIRED IMPORTED_TARGET inih libutf8proc)
find_library(UNIBREAK unibreak REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(SQLite3 REQUIRED)
include(ImGui)

tilewise_library(tilewise_model model/**)
target_link_libraries(tilewise_model PUBLIC tilewise_solver PRIVATE nlohmann_json::nlohmann_json PkgConfig::GLIB PkgConfig::KEY_FILES)

tilewise_library(tilewise_storage storage)
target_link_libraries(tilewise_storage PUBLIC tilewise_model SQLiteCpp SQLite::SQLite3 PRIVATE PkgConfig::GLIB)

tilewise_library(tilewise_platform platform graphics/**)
target_link_libraries(tilewise_platform PUBLIC imgui_renderer fmt::fmt tl::expected PRIVATE PkgConfig::PIXBUF PkgConfig::KIOSK
    PkgConfig::TEXT ${UNIBREAK})

tilewise_library(tilewise_ui ui/**)
target_link_libraries(tilewise_ui PUBLIC tilewise_model tilewise_platform)

add_executable(tilewise)
tilewise_sources(tilewise .)
tilewise_warnings(tilewise)
target_link_libraries(tilewise PRIVATE tilewise_ui tilewise_storage CLI11::CLI11)
