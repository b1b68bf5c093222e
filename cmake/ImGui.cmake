# Debian ships Dear ImGui as a library, but its back ends only as source, in the package's doc folder.
pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET imgui)

# Version 1.90 renamed the back end.
find_file(TILEWISE_IMGUI_BACKEND
    NAMES imgui_impl_sdlrenderer2.cpp imgui_impl_sdlrenderer.cpp
    PATHS ${IMGUI_PREFIX} ${PROJECT_BINARY_DIR}/libimgui-dev/usr ${PROJECT_BINARY_DIR}/../libimgui-dev/usr
    PATH_SUFFIXES share/doc/libimgui-dev/examples/backends
    NO_DEFAULT_PATH
    DOC "The source of Dear ImGui's SDL_Renderer back end")
if(NOT TILEWISE_IMGUI_BACKEND)
    message(FATAL_ERROR
        "Dear ImGui's SDL_Renderer back end (imgui_impl_sdlrenderer*.cpp) is missing. Debian keeps it in "
        "/usr/share/doc/libimgui-dev/examples/backends, which minimal systems drop. Run './run build', which "
        "unpacks it, or give its path as -DTILEWISE_IMGUI_BACKEND=FILE.")
endif()

add_library(imgui_renderer STATIC ${TILEWISE_IMGUI_BACKEND})
list(TRANSFORM IMGUI_INCLUDE_DIRS APPEND /backends OUTPUT_VARIABLE backend_headers)
target_include_directories(imgui_renderer SYSTEM PUBLIC ${backend_headers})
target_link_libraries(imgui_renderer PUBLIC PkgConfig::IMGUI PkgConfig::SDL2)
