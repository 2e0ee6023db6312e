# What `cmake --install` puts in place, as the components `engine` and `program`. The .deb holds the program.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/hullscope)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME engine)
set(components geometry)
if(TARGET hullscope_engine)
    list(APPEND components engine)
endif()

set(component_needs "")
foreach(component IN LISTS components)
    install(TARGETS hullscope_${component} EXPORT hullscope-${component}-targets
            FILE_SET HEADERS DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/hullscope
            INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/hullscope)
    install(EXPORT hullscope-${component}-targets NAMESPACE hullscope:: DESTINATION ${package_folder})

    # A static library's users link to all that it does. Foo::bar comes from the package Foo, and PkgConfig::foo from
    # the module foo.
    get_target_property(libraries hullscope_${component} LINK_LIBRARIES)
    list(FILTER libraries EXCLUDE REGEX "^hullscope::")
    list(REMOVE_DUPLICATES libraries)
    list(TRANSFORM libraries REPLACE "::.*" "" OUTPUT_VARIABLE packages)
    list(REMOVE_DUPLICATES packages)
    list(FILTER libraries INCLUDE REGEX "^PkgConfig::")
    list(TRANSFORM libraries REPLACE "^PkgConfig::" "" OUTPUT_VARIABLE modules)
    string(APPEND component_needs "set(hullscope_${component}_packages \"${packages}\")\n"
                                  "set(hullscope_${component}_modules \"${modules}\")\n")
endforeach()

configure_file(${CMAKE_CURRENT_LIST_DIR}/hullscope-config.cmake.in hullscope-config.cmake @ONLY)
write_basic_package_version_file(hullscope-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/hullscope-config.cmake ${PROJECT_BINARY_DIR}/hullscope-config-version.cmake
        DESTINATION ${package_folder})

if(NOT HULLSCOPE_APP)
    return()
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
set_target_properties(hullscope PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON) # for libraries outside the system's folders
install(TARGETS hullscope)
install(FILES README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(DIRECTORY assets/samples DESTINATION ${CMAKE_INSTALL_DATADIR}/hullscope)
if(UNIX AND NOT APPLE)
    install(FILES assets/desktop/hullscope.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES assets/desktop/hullscope.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    install(FILES assets/desktop/hullscope.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};hullscope;program;/")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT "The hullscope project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "An OpenGL viewer and command-line tool for convex hulls, topology and collision.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, fonts-inter") # opened at run time, so dpkg-shlibdeps cannot see them
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "hicolor-icon-theme, shared-mime-info")
include(CPack)
