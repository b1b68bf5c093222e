pkg_check_modules(UNICODE REQUIRED IMPORTED_TARGET libutf8proc)

tilewise_library(tilewise_model model/**)
target_link_libraries(tilewise_model PUBLIC tilewise_solver PRIVATE nlohmann_json::nlohmann_json PkgConfig::UNICODE)

# What hosts with threads share.
tilewise_library(tilewise_threads host)
target_link_libraries(tilewise_threads PUBLIC Threads::Threads)

if(NOT TILEWISE_GAME)
    return()
endif()

pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2 SDL2_ttf)
pkg_check_modules(CODECS REQUIRED IMPORTED_TARGET GLOBAL libjpeg libpng)
pkg_check_modules(TEXT REQUIRED IMPORTED_TARGET fribidi libutf8proc)
find_library(UNIBREAK unibreak REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(SQLite3 REQUIRED)
include(ImGui)

tilewise_library(tilewise_storage storage)
target_link_libraries(tilewise_storage PUBLIC tilewise_model SQLiteCpp SQLite::SQLite3)

tilewise_library(tilewise_graphics graphics/**)
target_link_libraries(tilewise_graphics PUBLIC imgui_renderer fmt::fmt tl::expected
    PRIVATE PkgConfig::CODECS PkgConfig::TEXT ${UNIBREAK})

tilewise_library(tilewise_ui ui/**)
target_link_libraries(tilewise_ui PUBLIC tilewise_model tilewise_graphics PRIVATE nlohmann_json::nlohmann_json)

tilewise_library(tilewise_app app)
target_link_libraries(tilewise_app PUBLIC tilewise_ui tilewise_storage PRIVATE CLI11::CLI11)

add_subdirectory(host/linux)
