# Two components: `library` is the core as a CMake package, and `application` is what the .deb holds.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/segscope)
get_target_property(core_libraries segscope_engine LINK_LIBRARIES)
list(FILTER core_libraries INCLUDE REGEX "^segscope::")
list(TRANSFORM core_libraries REPLACE "^segscope::" "")
foreach(name IN LISTS core_libraries ITEMS engine)
    set_target_properties(segscope_${name} PROPERTIES EXPORT_NAME ${name})
    install(TARGETS segscope_${name} EXPORT segscope-targets COMPONENT library
            INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/segscope)
endforeach()
get_target_property(resource_objects segscope_engine RESOURCE_OBJECTS)
install(TARGETS ${resource_objects} EXPORT segscope-targets
        OBJECTS DESTINATION ${CMAKE_INSTALL_LIBDIR}/segscope COMPONENT library)
install(EXPORT segscope-targets NAMESPACE segscope:: DESTINATION ${package_folder} COMPONENT library)
install(DIRECTORY core DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/segscope COMPONENT library
        FILES_MATCHING PATTERN *.h REGEX "/(internal|formats)$|-inl\\.h$|/cv_view\\.h$" EXCLUDE)
write_basic_package_version_file(segscope-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES packaging/cmake/dependencies.cmake packaging/cmake/segscope-config.cmake
              ${PROJECT_BINARY_DIR}/segscope-config-version.cmake
        DESTINATION ${package_folder} COMPONENT library)

if(NOT SEGSCOPE_BUILD_APPLICATION)
    return()
endif()
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME application)
set(data ${CMAKE_INSTALL_DATADIR})
install(TARGETS segscope segscope-cli)
install(DIRECTORY resources/examples DESTINATION ${data}/segscope)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR} OPTIONAL)

if(NOT LINUX)
    return()
endif()
segscope_install_runtime(segscope segscope-cli)
install(FILES packaging/linux/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})
foreach(library cli11 eigen3 hdf5 hwy matio nanoflann opencv-contrib)
    file(REAL_PATH /usr/share/doc/lib${library}-dev/copyright notice)
    install(FILES ${notice} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME lib${library}-dev OPTIONAL)
endforeach()
install(FILES packaging/linux/segscope.desktop DESTINATION ${data}/applications)
install(FILES packaging/linux/org.segscope.segscope.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES packaging/linux/segscope-mime.xml DESTINATION ${data}/mime/packages RENAME segscope.xml)
install(FILES resources/segscope.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
foreach(program segscope segscope-cli)
    set(page ${PROJECT_BINARY_DIR}/${program}.1.gz)
    install(CODE "execute_process(COMMAND \"${PROJECT_SOURCE_DIR}/packaging/linux/man-page\" \"$<TARGET_FILE:${program}>\"
                                  COMMAND gzip -9n OUTPUT_FILE \"${page}\" COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};segscope;application;/")
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The segscope project <packages@segscope.invalid>" CACHE STRING "The .deb's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "image segmentation, posterior samples and metrics, live")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Refines class scores, rough labels or strokes with a dense CRF or graph cuts,\nsamples segmentations to show how sure they are, and scores them against\ntruths, in a window or on the command line.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded while the program runs, so no linker knows of them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, fonts-liberation2, qt6-image-formats-plugins, qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, qt6-translations-l10n, qt6-wayland")
include(CPack)
