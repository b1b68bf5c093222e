# Lays the assets out beside the programs as an installation does, so the game finds them in one way.
set(TILEWISE_ASSETS ${PROJECT_BINARY_DIR}/share/tilewise)

file(GLOB_RECURSE assets CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/assets ${PROJECT_SOURCE_DIR}/assets/*)
list(FILTER assets EXCLUDE REGEX "^(system|pictures|learned|languages)/")
list(FILTER assets EXCLUDE REGEX "\\.svg$")
if(EMSCRIPTEN)
    list(FILTER assets EXCLUDE REGEX "^kiosk/")
endif()
foreach(asset IN LISTS assets)
    configure_file(${PROJECT_SOURCE_DIR}/assets/${asset} ${TILEWISE_ASSETS}/${asset} COPYONLY)
endforeach()

find_program(TILEWISE_RSVG_CONVERT rsvg-convert)
if(NOT TILEWISE_RSVG_CONVERT)
    message(FATAL_ERROR "rsvg-convert, which draws the pictures, is missing. Debian has it in librsvg2-bin.")
endif()

function(draw_picture drawing picture width)
    add_custom_command(OUTPUT ${picture} DEPENDS ${drawing} VERBATIM
        COMMAND ${TILEWISE_RSVG_CONVERT} --width ${width} --keep-aspect-ratio --output ${picture} ${drawing})
    set(pictures ${pictures} ${picture} PARENT_SCOPE)
endfunction()

# A page fetches the pictures later and draws them itself, so its game has only their names. For other hosts they are drawn
# here, at the most that the gallery asks for.
file(GLOB drawings CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/pictures/*.svg)
file(MAKE_DIRECTORY ${TILEWISE_ASSETS}/pictures)
foreach(drawing IN LISTS drawings)
    cmake_path(GET drawing STEM name)
    if(EMSCRIPTEN)
        file(CONFIGURE OUTPUT ${TILEWISE_ASSETS}/pictures/${name}.svg CONTENT "")
        continue()
    endif()
    draw_picture(${drawing} ${TILEWISE_ASSETS}/pictures/${name}.png 2048)
    if(EXISTS ${PROJECT_SOURCE_DIR}/assets/kiosk/exhibit/pictures/${name}.txt)
        draw_picture(${drawing} ${TILEWISE_ASSETS}/kiosk/exhibit/pictures/${name}.png 1200)
    endif()
endforeach()
if(NOT EMSCRIPTEN)
    draw_picture(${PROJECT_SOURCE_DIR}/assets/kiosk/exhibit/logo.svg ${TILEWISE_ASSETS}/kiosk/exhibit/logo.png 400)
endif()
add_custom_target(tilewise_pictures DEPENDS ${pictures})
add_dependencies(tilewise_host tilewise_pictures tilewise_languages)

foreach(weight Regular SemiBold)
    find_file(TILEWISE_FONT_${weight} NAMES Inter-${weight}.otf Inter-${weight}.ttf
        PATHS /usr/share/fonts /usr/local/share/fonts
        PATH_SUFFIXES opentype/inter truetype/inter inter NO_CMAKE_FIND_ROOT_PATH)
    if(NOT TILEWISE_FONT_${weight})
        message(FATAL_ERROR "The Inter typeface (Inter-${weight}.otf) is missing. Debian has it in fonts-inter.")
    endif()
    set(font ${TILEWISE_ASSETS}/fonts/Inter-${weight}.otf)
    if(NOT EMSCRIPTEN)
        configure_file(${TILEWISE_FONT_${weight}} ${font} COPYONLY)
        continue()
    endif()
    # Latin letters and signs are a quarter of its size, and a browser draws the rest itself. Plain outlines pack best.
    file(MAKE_DIRECTORY ${TILEWISE_ASSETS}/fonts)
    execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND hb-subset ${TILEWISE_FONT_${weight}} --output-file=${font} --desubroutinize
        --unicodes=20-17F,2000-209F,20AC,2190-2193,2212,221A,221E,2248,2260-2265,25A0-25FF,2605,2606,2713,FFFD)
endforeach()

find_file(TILEWISE_FONT_LICENCE NAMES copyright OFL.txt LICENSE.txt
    PATHS /usr ${PROJECT_BINARY_DIR}/fonts-inter/usr ${PROJECT_BINARY_DIR}/../fonts-inter/usr
    PATH_SUFFIXES share/doc/fonts-inter share/licenses/inter-font share/licenses/rsms-inter-fonts
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
