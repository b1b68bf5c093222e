# Lays the assets out beside the programs as an installation does, so the game finds them in one way.
set(TILEWISE_ASSETS ${PROJECT_BINARY_DIR}/share/tilewise)

file(GLOB_RECURSE assets CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/assets ${PROJECT_SOURCE_DIR}/assets/*)
list(FILTER assets EXCLUDE REGEX "^(system|pictures)/")
foreach(asset IN LISTS assets)
    configure_file(${PROJECT_SOURCE_DIR}/assets/${asset} ${TILEWISE_ASSETS}/${asset} COPYONLY)
endforeach()

# The pictures are drawn here, at the most that the gallery asks for, so that running needs no SVG library.
find_program(TILEWISE_RSVG_CONVERT rsvg-convert)
if(NOT TILEWISE_RSVG_CONVERT)
    message(FATAL_ERROR "rsvg-convert, which draws the pictures, is missing. Debian has it in librsvg2-bin.")
endif()
file(GLOB drawings CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/pictures/*.svg)
file(MAKE_DIRECTORY ${TILEWISE_ASSETS}/pictures)
foreach(drawing IN LISTS drawings)
    cmake_path(GET drawing STEM name)
    set(picture ${TILEWISE_ASSETS}/pictures/${name}.png)
    add_custom_command(OUTPUT ${picture} DEPENDS ${drawing} VERBATIM
        COMMAND ${TILEWISE_RSVG_CONVERT} --width 2048 --keep-aspect-ratio --output ${picture} ${drawing})
    list(APPEND pictures ${picture})
endforeach()
add_custom_target(tilewise_pictures DEPENDS ${pictures})
add_dependencies(tilewise_host tilewise_pictures)

foreach(weight Regular SemiBold)
    find_file(TILEWISE_FONT_${weight} NAMES Inter-${weight}.otf Inter-${weight}.ttf
        PATHS /usr/share/fonts /usr/local/share/fonts
        PATH_SUFFIXES opentype/inter truetype/inter inter)
    if(NOT TILEWISE_FONT_${weight})
        message(FATAL_ERROR "The Inter typeface (Inter-${weight}.otf) is missing. Debian has it in fonts-inter.")
    endif()
    configure_file(${TILEWISE_FONT_${weight}} ${TILEWISE_ASSETS}/fonts/Inter-${weight}.otf COPYONLY)
endforeach()
