tilewise_library(tilewise_solver . support/** puzzle reading heuristics tables search/** fast analysis/**)
target_link_libraries(tilewise_solver PUBLIC fmt::fmt tl::expected Threads::Threads PRIVATE PkgConfig::UNICODE PkgConfig::XXHASH)
target_compile_definitions(tilewise_solver PUBLIC TILEWISE_VERSION="${PROJECT_VERSION}" TILEWISE_SITE="${TILEWISE_SITE}")

if(EMSCRIPTEN)
    return()
endif()

add_executable(tilewise-cli)
tilewise_sources(tilewise-cli cli)
tilewise_warnings(tilewise-cli)
target_link_libraries(tilewise-cli PRIVATE tilewise_solver CLI11::CLI11 nlohmann_json::nlohmann_json)
