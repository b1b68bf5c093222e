pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2 SDL2_ttf)
pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET glib-2.0)
include(ImGui)
include(Assets)

tilewise_library(tilewise_model model model/lab model/learn)
target_link_libraries(tilewise_model PUBLIC tilewise_solver PRIVATE nlohmann_json::nlohmann_json)

tilewise_library(tilewise_platform platform)
target_link_libraries(tilewise_platform PUBLIC imgui_renderer PRIVATE PkgConfig::GLIB)

tilewise_library(tilewise_ui ui ui/kit ui/play ui/dialogs ui/lab ui/compare ui/board ui/learn)
target_link_libraries(tilewise_ui PUBLIC tilewise_model tilewise_platform)

add_executable(tilewise)
tilewise_sources(tilewise .)
tilewise_warnings(tilewise)
target_link_libraries(tilewise PRIVATE tilewise_ui CLI11::CLI11)
