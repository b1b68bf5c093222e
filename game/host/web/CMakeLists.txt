tilewise_library(tilewise_host .)
target_link_libraries(tilewise_host PUBLIC tilewise_graphics PRIVATE PkgConfig::TILEWISE_XXHASH)

add_executable(game main.cpp)
tilewise_warnings(game)
target_link_libraries(game PRIVATE tilewise_app tilewise_host embind)
set_target_properties(game PROPERTIES SUFFIX .cjs)

# Takes a library, a flag, and the names of folders. Each folder is one unit, which CMake writes.
function(compile_folders_with target flag)
    get_target_property(built_in ${target} BINARY_DIR)
    foreach(folder IN LISTS ARGN)
        set_property(SOURCE ${built_in}/CMakeFiles/${target}.dir/Unity/unity_in_${folder}_cxx.cxx
            TARGET_DIRECTORY ${target} APPEND PROPERTY COMPILE_OPTIONS ${flag})
    endforeach()
endfunction()

# Unwinding goes through JavaScript, which makes every call that may throw slow and large, and WebAssembly's own
# exceptions cannot be used with fibers. So it is only for what catches, or holds much memory when work fails.
# That is linked first, so that an inline function that the rest share with it unwinds. The solver ends it, so that such a
# function comes as the others have it, which is smaller.
foreach(target tilewise_storage tilewise_app tilewise_host tilewise_solver)
    target_compile_options(${target} PRIVATE -fexceptions -fno-rtti)
    target_sources(game PRIVATE $<TARGET_OBJECTS:${target}>)
endforeach()
# The views come last of all. Functions that are alike become one, under the first name, and a view's is never paused.
foreach(target tilewise_model tilewise_graphics)
    target_compile_options(${target} PRIVATE -fno-rtti)
    target_sources(game PRIVATE $<TARGET_OBJECTS:${target}>)
endforeach()
target_compile_options(tilewise_ui PRIVATE -fno-rtti)
compile_folders_with(tilewise_model -fexceptions model_core model_learn model_my_puzzle)
compile_folders_with(tilewise_graphics -fexceptions graphics_pictures)
target_compile_options(game PRIVATE -fexceptions -fno-rtti)
target_compile_definitions(tilewise_host PUBLIC EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
target_compile_options(tilewise_solver PRIVATE -O2 -msimd128)
# These folders are mostly words, so their size matters more than their speed. "_" is the loose files.
compile_folders_with(tilewise_solver -Oz _ reading support_language analysis_classroom analysis_compare analysis_marking
    analysis_paper)

target_link_options(game PRIVATE -Os -fno-rtti -Wno-version-check -fexceptions -fexperimental-library --no-entry
    -sENVIRONMENT=web -sMODULARIZE -sDYNAMIC_EXECUTION=0 -sEXPORTED_RUNTIME_METHODS=FS,createContext
    -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sALLOW_MEMORY_GROWTH -sMEMORY_GROWTH_LINEAR_STEP=8MB -sSTACK_SIZE=1MB
    -sASYNCIFY -sASYNCIFY_REMOVE=@${CMAKE_CURRENT_SOURCE_DIR}/never_paused.txt --emit-symbol-map --emit-tsd=game.d.ts
    # Like beside like packs smaller. A browser compiles a function whole at its first call, so large ones stay apart.
    -sBINARYEN_EXTRA_PASSES=reorder-functions-by-name,--one-caller-inline-max-function-size=200
    --embed-file=${PROJECT_BINARY_DIR}/share/tilewise@/assets)
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*)
list(FILTER embedded EXCLUDE REGEX "\\.po$")
set_target_properties(game PROPERTIES LINK_DEPENDS "${embedded};${CMAKE_CURRENT_SOURCE_DIR}/never_paused.txt")

# A program of its own, for a worker. It is never paused, so it is spared Asyncify.
add_executable(scanner scanner/main.cpp scan_messages.cpp)
tilewise_warnings(scanner)
target_link_libraries(scanner PRIVATE tilewise_scanner embind)
set_target_properties(scanner PROPERTIES SUFFIX .cjs)
target_compile_options(tilewise_scanner PRIVATE -O2 -msimd128 -fno-rtti)
target_compile_options(scanner PRIVATE -fno-rtti)
target_compile_definitions(scanner PRIVATE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
target_link_options(scanner PRIVATE -O2 -fno-rtti -Wno-version-check -fexceptions -fexperimental-library --no-entry
    -sENVIRONMENT=worker -sMODULARIZE -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
    --emit-tsd=scanner.d.ts)

# For the benchmark, under Node.js.
function(node_program name)
    add_executable(${name} EXCLUDE_FROM_ALL ${ARGN} ${PROJECT_SOURCE_DIR}/solver/fast/learned/trained_files.cpp)
    target_include_directories(${name} SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/solver/generated)
    target_link_libraries(${name} PRIVATE tilewise_solver)
    set_target_properties(${name} PROPERTIES SUFFIX .cjs EXPORT_COMPILE_COMMANDS OFF)
    target_compile_options(${name} PRIVATE -O2 -fexceptions -fno-rtti)
    target_link_options(${name} PRIVATE -O2 -Wno-version-check -fexceptions -fexperimental-library -sALLOW_MEMORY_GROWTH)
endfunction()
node_program(score-kernels ${PROJECT_SOURCE_DIR}/tests/bench/web/score_kernels.cpp)
node_program(one-thread ${PROJECT_SOURCE_DIR}/tests/bench/web/one_thread.cpp fibers.cpp)
target_link_options(one-thread PRIVATE -sASYNCIFY -sSTACK_SIZE=1MB -sNODERAWFS)
