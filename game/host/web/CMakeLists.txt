tilewise_library(tilewise_host .)
target_link_libraries(tilewise_host PUBLIC tilewise_graphics PRIVATE PkgConfig::XXHASH)

add_executable(game main.cpp)
tilewise_warnings(game)
target_link_libraries(game PRIVATE tilewise_app tilewise_host embind)
set_target_properties(game PROPERTIES SUFFIX .cjs)

# Catching goes through JavaScript, which makes every call that may throw slow and large, and WebAssembly's own
# exceptions cannot be used with fibers. So what is thrown passes through the views, and through those of the
# model's files that catch nothing.
foreach(target tilewise_solver tilewise_storage tilewise_graphics tilewise_app tilewise_host game)
    target_compile_options(${target} PRIVATE -fexceptions)
endforeach()
get_target_property(model_sources tilewise_model SOURCES)
foreach(source IN LISTS model_sources)
    file(STRINGS ${source} catches REGEX "catch \\(")
    if(catches)
        set_source_files_properties(${source} TARGET_DIRECTORY tilewise_model PROPERTIES COMPILE_OPTIONS -fexceptions)
    endif()
endforeach()
foreach(target tilewise_solver tilewise_model tilewise_storage tilewise_graphics tilewise_ui tilewise_app tilewise_host game)
    target_compile_options(${target} PRIVATE -fno-rtti)
    target_compile_definitions(${target} PRIVATE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
endforeach()
target_compile_options(tilewise_solver PRIVATE -O2 -msimd128)

target_link_options(game PRIVATE -Os -fno-rtti -Wno-version-check -fexceptions -fexperimental-library --no-entry
    -sENVIRONMENT=web -sMODULARIZE -sDYNAMIC_EXECUTION=0 -sEXPORTED_RUNTIME_METHODS=FS,createContext
    -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sALLOW_MEMORY_GROWTH -sMEMORY_GROWTH_LINEAR_STEP=8MB -sSTACK_SIZE=1MB
    -sASYNCIFY -sASYNCIFY_REMOVE=@${CMAKE_CURRENT_SOURCE_DIR}/never_paused.txt
    -sBINARYEN_EXTRA_PASSES=reorder-functions-by-name # like beside like packs smaller
    --embed-file=${PROJECT_BINARY_DIR}/share/tilewise@/assets)
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*)
set_target_properties(game PROPERTIES LINK_DEPENDS "${embedded};${CMAKE_CURRENT_SOURCE_DIR}/never_paused.txt")

# The solver on a fiber, under Node.js, for the benchmark.
add_executable(one-thread EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tests/bench/web/one_thread.cpp fibers.cpp)
target_link_libraries(one-thread PRIVATE tilewise_solver)
set_target_properties(one-thread PROPERTIES SUFFIX .cjs EXPORT_COMPILE_COMMANDS OFF)
target_compile_options(one-thread PRIVATE -fexceptions -fno-rtti)
target_link_options(one-thread PRIVATE -O2 -Wno-version-check -fexceptions -fexperimental-library -sASYNCIFY -sALLOW_MEMORY_GROWTH
    -sSTACK_SIZE=1MB -sNODERAWFS)

add_executable(score-kernels EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tests/bench/web/score_kernels.cpp)
target_link_libraries(score-kernels PRIVATE tilewise_solver)
set_target_properties(score-kernels PROPERTIES SUFFIX .cjs EXPORT_COMPILE_COMMANDS OFF)
target_compile_options(score-kernels PRIVATE -O2 -fexceptions -fno-rtti)
target_link_options(score-kernels PRIVATE -O2 -Wno-version-check -fexceptions -fexperimental-library -sALLOW_MEMORY_GROWTH)
