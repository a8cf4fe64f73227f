# What `cmake --install` and `cpack` deliver: the programs, and the rules and the engine as
# libraries for find_package(sebaris). An including project installs nothing of ours.
if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/sebaris")

install(TARGETS sebaris_rules sebaris_ai EXPORT sebaris
    ARCHIVE COMPONENT libraries
    INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY common/rules/include/ common/ai/include/ TYPE INCLUDE COMPONENT libraries)

install(EXPORT sebaris NAMESPACE sebaris:: FILE sebaris-targets.cmake
    DESTINATION "${package_folder}" COMPONENT libraries)
file(CONFIGURE OUTPUT sebaris-config.cmake @ONLY
    CONTENT [[include("${CMAKE_CURRENT_LIST_DIR}/sebaris-targets.cmake")]])
# Every release keeps all that earlier ones installed, which tests/released checks.
write_basic_package_version_file(sebaris-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES
    "${PROJECT_BINARY_DIR}/sebaris-config.cmake"
    "${PROJECT_BINARY_DIR}/sebaris-config-version.cmake"
    DESTINATION "${package_folder}" COMPONENT libraries)

foreach(program sebaris-server sebaris pbrain-sebaris)
    if(TARGET ${program})
        install(TARGETS ${program} RUNTIME COMPONENT programs)
    endif()
endforeach()
install(DIRECTORY docs/ TYPE DOC COMPONENT programs)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Sebaris project")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "The server and its browser app, the terminal client, and the C++ libraries.")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ca-certificates)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
