include(GNUInstallDirs)
set(share ${CMAKE_INSTALL_DATADIR})

# Art, examples, translations and the manual are compiled into the programs.
install(TARGETS playbench playbench-cli)
install(FILES playbench.desktop DESTINATION ${share}/applications)
install(FILES org.playbench.Playbench.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES playbench.xml DESTINATION ${share}/mime/packages)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/app.svg DESTINATION ${share}/icons/hicolor/scalable/apps RENAME playbench.svg)
install(FILES copyright DESTINATION ${share}/doc/playbench)

find_program(GZIP gzip)
if(GZIP)
    foreach(file playbench.1 playbench-cli.1 changelog)
        add_custom_command(OUTPUT ${file}.gz DEPENDS ${file} COMMAND ${GZIP} -9nc ${CMAKE_CURRENT_SOURCE_DIR}/${file} > ${file}.gz)
    endforeach()
    add_custom_target(packaged_docs ALL DEPENDS playbench.1.gz playbench-cli.1.gz changelog.gz)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/playbench.1.gz ${CMAKE_CURRENT_BINARY_DIR}/playbench-cli.1.gz
            DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz DESTINATION ${share}/doc/playbench)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME playbench)
set(CPACK_PACKAGE_CONTACT "The Playbench authors <maintainers@playbench.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "four programming exercises, made playable")
set(CPACK_PACKAGE_DESCRIPTION "A garden under attack, a maze with bombs, a racing championship and a
creature battle, each to edit visually and export to CSV. It is an
unofficial teaching and fan tool, with art of its own.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, where shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, fonts-dejavu-core, ca-certificates")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "ghc, swi-prolog-nox, python3, bubblewrap")
include(CPack)
