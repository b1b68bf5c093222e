tilewise_library(tilewise_host .)
target_link_libraries(tilewise_host PUBLIC tilewise_graphics PRIVATE PkgConfig::XXHASH)

add_executable(game main.cpp)
tilewise_warnings(game)
target_link_libraries(game PRIVATE tilewise_app tilewise_host embind)
set_target_properties(game PROPERTIES SUFFIX .cjs)

# Catching goes through JavaScript, which makes every call that may throw slow and large. The views catch
# nothing, so what is thrown there passes through them. WebAssembly's own exceptions cannot be used with fibers.
foreach(target tilewise_solver tilewise_model tilewise_storage tilewise_graphics tilewise_app tilewise_host game)
    target_compile_options(${target} PRIVATE -fexceptions)
endforeach()
target_compile_options(tilewise_solver PRIVATE -O2 -msimd128)

target_link_options(game PRIVATE -O2 -Wno-version-check -fexceptions -fexperimental-library --no-entry
    -sENVIRONMENT=web -sMODULARIZE -sDYNAMIC_EXECUTION=0 -sEXPORTED_RUNTIME_METHODS=FS,createContext
    -sALLOW_MEMORY_GROWTH -sMEMORY_GROWTH_LINEAR_STEP=8MB -sSTACK_SIZE=1MB
    -sASYNCIFY -sASYNCIFY_REMOVE=@${CMAKE_CURRENT_SOURCE_DIR}/never_paused.txt
    --embed-file=${PROJECT_BINARY_DIR}/share/tilewise@/assets)
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*)
set_target_properties(game PROPERTIES LINK_DEPENDS "${embedded};${CMAKE_CURRENT_SOURCE_DIR}/never_paused.txt")

# The solver on a fiber, under Node.js, for the benchmark.
add_executable(one-thread EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tests/bench/web/one_thread.cpp fibers.cpp)
target_link_libraries(one-thread PRIVATE tilewise_solver)
set_target_properties(one-thread PROPERTIES SUFFIX .cjs EXPORT_COMPILE_COMMANDS OFF)
target_compile_options(one-thread PRIVATE -fexceptions)
target_link_options(one-thread PRIVATE -O2 -Wno-version-check -fexceptions -fexperimental-library -sASYNCIFY -sALLOW_MEMORY_GROWTH
    -sSTACK_SIZE=1MB -sNODERAWFS)

add_executable(score-kernels EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tests/bench/web/score_kernels.cpp)
target_link_libraries(score-kernels PRIVATE tilewise_solver)
set_target_properties(score-kernels PROPERTIES SUFFIX .cjs EXPORT_COMPILE_COMMANDS OFF)
target_compile_options(score-kernels PRIVATE -O2 -fexceptions)
target_link_options(score-kernels PRIVATE -O2 -Wno-version-check -fexceptions -fexperimental-library -sALLOW_MEMORY_GROWTH)
