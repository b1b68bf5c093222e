# The libraries, built for the browser from their sources.
enable_language(C)
add_compile_options(-Oz $<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)
include(SourceLibraries)

set(sdl_folders . atomic audio audio/disk audio/dummy audio/emscripten cpuinfo events file filesystem/emscripten haptic
    joystick joystick/emscripten locale locale/emscripten loadso/dummy loadso/dlopen misc misc/emscripten power
    power/emscripten render render/opengles2 render/software sensor sensor/dummy stdlib thread thread/generic timer
    timer/unix video video/dummy video/emscripten video/yuv2rgb)
list(TRANSFORM sdl_folders REPLACE "(.+)" "src/\\1/*.c")
source_library(sdl libsdl2 FILES ${sdl_folders} HEADERS include DEFINES SDL_LEAN_AND_MEAN=1 SDL_VIDEO_RENDER_SW=1)
target_compile_options(sdl PRIVATE -fwrapv-pointer)

add_libraries_over_sdl(STATIC)

# The browser keeps the one file, so there is no write-ahead log, and nothing to wait for.
set(unused_sqlite AUTHORIZATION AUTOMATIC_INDEX COMPILEOPTION_DIAGS DATETIME_FUNCS INTROSPECTION_PRAGMAS LIKE_OPTIMIZATION
    OR_OPTIMIZATION PROGRESS_CALLBACK TRACE UTF16 WAL XFER_OPT)
list(TRANSFORM unused_sqlite PREPEND SQLITE_OMIT_)
source_library(sqlite sqlite3 FILES sqlite3.c HEADERS .
    DEFINES ${lean_sqlite} ${unused_sqlite} SQLITE_NO_SYNC SQLITE_THREADSAFE=0 SQLITE_UNTESTABLE)
add_sqlite_wrapper()
