# What `cmake --install` puts where, and the Debian package that `cpack` makes of it.
include(GNUInstallDirs)

set(docs "${CMAKE_INSTALL_DATADIR}/doc/tilewright")
install(TARGETS tilewright)
install(DIRECTORY scenarios DESTINATION "${CMAKE_INSTALL_DATADIR}/tilewright")
install(DIRECTORY docs DESTINATION "${docs}")
install(FILES LICENSE DESTINATION "${docs}" RENAME copyright)
install(FILES README.md CHANGELOG.md resources/fonts/Inter-licence.txt resources/fonts/Vollkorn-licence.txt
    resources/icons/Bootstrap-Icons-licence.txt DESTINATION "${docs}")

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(id org.tilewright.Tilewright)
    install(FILES packaging/linux/${id}.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
    install(FILES packaging/linux/${id}.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
    install(FILES packaging/linux/${id}.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
    install(FILES resources/icons/tilewright.svg
        DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps" RENAME ${id}.svg)
    install(FILES packaging/linux/tilewright.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
    install(FILES packaging/linux/tilewright.bash
        DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions" RENAME tilewright)

    set(CPACK_GENERATOR DEB)
    set(CPACK_STRIP_FILES ON)
    set(CPACK_PACKAGE_CONTACT "The Tilewright authors")
    set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for Catan and Carcassonne scenarios")
    set(CPACK_PACKAGE_DESCRIPTION "Checks a design against the rules as you draw, lets bots play it,\n\
and prints true-size tiles with a rulebook.")
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION games)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    # Qt loads its platforms at run time, so the linker's list lacks them.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland")
    # For code, and for Arabic and Hebrew.
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-dejavu-core)
    include(CPack)
endif()
