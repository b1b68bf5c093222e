# Lays the assets out beside the programs as an installation does, so the game finds them in one way.
set(TILEWISE_ASSETS ${PROJECT_BINARY_DIR}/share/tilewise)

file(GLOB_RECURSE assets CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/assets ${PROJECT_SOURCE_DIR}/assets/*)
list(FILTER assets EXCLUDE REGEX ^system/)
foreach(asset IN LISTS assets)
    configure_file(${PROJECT_SOURCE_DIR}/assets/${asset} ${TILEWISE_ASSETS}/${asset} COPYONLY)
endforeach()

foreach(weight Regular SemiBold)
    find_file(TILEWISE_FONT_${weight} NAMES Inter-${weight}.otf Inter-${weight}.ttf
        PATHS /usr/share/fonts /usr/local/share/fonts
        PATH_SUFFIXES opentype/inter truetype/inter inter)
    if(NOT TILEWISE_FONT_${weight})
        message(FATAL_ERROR "The Inter typeface (Inter-${weight}.otf) is missing. Debian has it in fonts-inter.")
    endif()
    configure_file(${TILEWISE_FONT_${weight}} ${TILEWISE_ASSETS}/fonts/Inter-${weight}.otf COPYONLY)
endforeach()
