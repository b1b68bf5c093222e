# What `cmake --install` and the Debian package hold.
include(GNUInstallDirs)

set(system ${PROJECT_SOURCE_DIR}/assets/system)
set(id org.tilewise.Tilewise)

# The game looks for ../share/tilewise from its own folder, so these two are not configurable.
install(TARGETS tilewise tilewise-cli DESTINATION bin)
install(DIRECTORY ${TILEWISE_ASSETS} DESTINATION share)

install(FILES ${PROJECT_SOURCE_DIR}/assets/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(FILES ${system}/${id}.desktop DESTINATION share/applications)
install(FILES ${system}/${id}.metainfo.xml DESTINATION share/metainfo)
install(FILES ${system}/tilewise-kiosk.service DESTINATION lib/systemd/user)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION share/doc/tilewise)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/tilewise)
install(FILES ${PROJECT_SOURCE_DIR}/docs/man/tilewise.6 DESTINATION share/man/man6)
install(FILES ${PROJECT_SOURCE_DIR}/docs/man/tilewise-cli.1 DESTINATION share/man/man1)
