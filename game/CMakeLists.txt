pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2 SDL2_ttf)
pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET GLOBAL glib-2.0)
pkg_check_modules(PIXBUF REQUIRED IMPORTED_TARGET GLOBAL gdk-pixbuf-2.0)
pkg_check_modules(KIOSK REQUIRED IMPORTED_TARGET pangocairo fontconfig libsystemd)
find_package(SQLiteCpp REQUIRED)
find_package(SQLite3 REQUIRED)
include(ImGui)

tilewise_library(tilewise_model model model/lab model/learn model/records model/kiosk)
target_link_libraries(tilewise_model PUBLIC tilewise_solver PRIVATE nlohmann_json::nlohmann_json PkgConfig::GLIB)

tilewise_library(tilewise_storage storage)
target_link_libraries(tilewise_storage PUBLIC tilewise_model SQLiteCpp SQLite::SQLite3 PRIVATE PkgConfig::GLIB)

tilewise_library(tilewise_platform platform)
target_link_libraries(tilewise_platform PUBLIC imgui_renderer fmt::fmt tl::expected PRIVATE PkgConfig::PIXBUF PkgConfig::KIOSK)

tilewise_library(tilewise_ui ui ui/kit ui/play ui/dialogs ui/lab ui/compare ui/board ui/learn ui/records ui/kiosk)
target_link_libraries(tilewise_ui PUBLIC tilewise_model tilewise_platform)

add_executable(tilewise)
tilewise_sources(tilewise .)
tilewise_warnings(tilewise)
target_link_libraries(tilewise PRIVATE tilewise_ui tilewise_storage CLI11::CLI11)
