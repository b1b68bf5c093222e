# The zip. It carries its libraries, and so their licences.
include(Licences)
add_licence("Independent JPEG Group and libjpeg-turbo" ${sources}/libjpeg-turbo/README.ijg ${sources}/libjpeg-turbo/LICENSE.md)
add_licence("libpng" ${sources}/libpng1.6/LICENSE)
add_licence("libwebp" ${sources}/libwebp/COPYING)
add_package_licences(libz-mingw-w64-dev mingw-w64-common)
file(READ ${CMAKE_CURRENT_LIST_DIR}/licences-preface.txt preface)
file(WRITE ${PROJECT_BINARY_DIR}/licences.txt "${preface}${licences}")

install(TARGETS tilewise tilewise-cli fribidi RUNTIME DESTINATION . COMPONENT zip ARCHIVE COMPONENT unused)
install(DIRECTORY ${TILEWISE_ASSETS} DESTINATION share COMPONENT zip)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION . COMPONENT zip)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_BINARY_DIR}/licences.txt DESTINATION . COMPONENT zip)
