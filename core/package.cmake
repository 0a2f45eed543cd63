# The `development` component: the library, its headers, and a CMake package with Playbench::Core.
# It is only installed when asked for by name, which keeps it out of the app's package.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.h)

set(development COMPONENT development EXCLUDE_FROM_ALL)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Playbench)
foreach(header IN LISTS headers)
    cmake_path(GET header PARENT_PATH folder)
    install(FILES ${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/playbench/core/${folder} ${development})
endforeach()

# The examples, data and translations are object files that the user's program must link.
install(TARGETS core ${resource_targets} EXPORT PlaybenchTargets
        ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/playbench ${development}
        OBJECTS DESTINATION ${CMAKE_INSTALL_LIBDIR}/playbench ${development}
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/playbench)
install(EXPORT PlaybenchTargets NAMESPACE Playbench:: DESTINATION ${package_folder} ${development})
write_basic_package_version_file(PlaybenchConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES PlaybenchConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/PlaybenchConfigVersion.cmake
        DESTINATION ${package_folder} ${development})
