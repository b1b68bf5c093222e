# The libraries, built for Windows from their sources.
enable_language(C RC)
include(SourceLibraries)

set(sdl_folders . atomic audio audio/directsound audio/disk audio/dummy audio/wasapi audio/winmm core/windows cpuinfo
    dynapi events file filesystem/windows haptic haptic/windows hidapi joystick joystick/hidapi joystick/virtual
    joystick/windows libm loadso/windows locale locale/windows misc misc/windows power power/windows render
    render/direct3d render/direct3d11 render/direct3d12 render/opengl render/opengles2 render/software sensor sensor/dummy
    sensor/windows stdlib thread thread/windows timer timer/windows video video/dummy video/windows video/yuv2rgb)
list(TRANSFORM sdl_folders REPLACE "(.+)" "src/\\1/*.c")
source_library(sdl libsdl2 FILES ${sdl_folders} src/thread/generic/SDL_syscond.c HEADERS include src/video/khronos
    DEFINES SDL_LEAN_AND_MEAN=1 SDL_VIDEO_RENDER_SW=1 HAVE_LIBC=1
    USES imm32 ole32 oleaut32 setupapi shell32 uuid version winmm)
# MinGW has no header for the newest of SDL's ways to read a pad. XInput and the others remain.
file(CONFIGURE OUTPUT ${own_headers}/sdl_for_mingw.h CONTENT [[
#include "SDL_config.h"
#undef HAVE_WINDOWS_GAMING_INPUT_H
#undef SDL_JOYSTICK_WGI
]])
file(GLOB pad_sources ${sources}/libsdl2/src/joystick/*.c ${sources}/libsdl2/src/joystick/windows/*.c)
set_source_files_properties(${pad_sources} PROPERTIES COMPILE_OPTIONS "-include;${own_headers}/sdl_for_mingw.h")
target_compile_definitions(sdl PUBLIC SDL_MAIN_HANDLED DECLSPEC=)

add_libraries_over_sdl(SHARED)
# This linker needs every function that is named, used or not, and each only once.
file(CONFIGURE OUTPUT ${own_headers}/config-override.h CONTENT "#undef HB_NO_OPEN\n")
target_compile_definitions(harfbuzz PRIVATE HAVE_CONFIG_OVERRIDE_H)
set_source_files_properties(${sources}/freetype/src/gzip/ftgzip.c PROPERTIES COMPILE_DEFINITIONS FT_CONFIG_OPTION_SYSTEM_ZLIB)
target_link_libraries(freetype PUBLIC -l:libz.a)
source_library(sqlite sqlite3 FILES sqlite3.c HEADERS . DEFINES ${lean_sqlite})
add_sqlite_wrapper()

configure_file(${sources}/libpng1.6/scripts/pnglibconf.h.prebuilt ${own_headers}/pnglibconf.h COPYONLY)
source_library(png libpng1.6 HEADERS . USES header_libraries -l:libz.a
    FILES png.c pngerror.c pngget.c pngmem.c pngpread.c pngr*.c pngset.c pngtrans.c pngw*.c)
source_library(webp libwebp FILES src/dec/*.c src/demux/*.c src/dsp/*.c src/utils/*.c HEADERS . src)

# Its own script makes its headers.
include(ExternalProject)
set(jpeg ${PROJECT_BINARY_DIR}/jpeg)
file(MAKE_DIRECTORY ${jpeg})
ExternalProject_Add(jpeg SOURCE_DIR ${sources}/libjpeg-turbo BINARY_DIR ${jpeg} BUILD_BYPRODUCTS ${jpeg}/libjpeg.a
    CMAKE_ARGS --toolchain ${CMAKE_TOOLCHAIN_FILE} -DCMAKE_BUILD_TYPE=MinSizeRel -DWITH_SIMD=OFF -DENABLE_SHARED=OFF
        -DCMAKE_INSTALL_PREFIX=${jpeg} -Wno-dev
    BUILD_COMMAND ${CMAKE_COMMAND} --build . --target jpeg-static INSTALL_COMMAND "" LOG_CONFIGURE ON LOG_BUILD ON)
add_library(codecs INTERFACE)
add_dependencies(codecs jpeg)
target_include_directories(codecs SYSTEM INTERFACE ${jpeg} ${sources}/libjpeg-turbo)
target_link_libraries(codecs INTERFACE png webp ${jpeg}/libjpeg.a)
add_library(PkgConfig::CODECS ALIAS codecs)

if(BUILD_TESTING)
    set(sources /usr/src)
    source_library(gtest googletest FILES googletest/src/gtest-all.cc googlemock/src/gmock-all.cc
        HEADERS googletest googletest/include googlemock googlemock/include)
    source_library(gmock_main googletest FILES googlemock/src/gmock_main.cc USES gtest)
    add_library(GTest::gtest ALIAS gtest)
    add_library(GTest::gmock_main ALIAS gmock_main)
    set(sources ${TILEWISE_LIBRARY_SOURCES})
endif()

# For our own code, whose nodes pack their fields as they do on Linux. Only the solver and pictures need speed.
add_compile_options(-mno-ms-bitfields -Os)
# See solver/support/system/utf8_paths_windows.cpp.
add_link_options(LINKER:--wrap=_ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
