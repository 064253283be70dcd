# The installed tree and its .deb. Every path in it is relative, so that it can be moved.
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/jsb)
set(private_folder ${CMAKE_INSTALL_LIBDIR}/jsb)
set(licence_folder ${CMAKE_INSTALL_DATADIR}/doc/jsb/licenses)

# Debian's V8 goes into a folder of jsb's own, where it cannot meet the user's Node. Any other stays where it is.
if(JSB_V8_ROOT)
  set(installed_v8 ${JSB_V8_LIBRARY})
  set_target_properties(jsb PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
else()
  cmake_path(GET JSB_V8_LIBRARY FILENAME v8_file)
  set(installed_v8 "\${PACKAGE_PREFIX_DIR}/${private_folder}/${v8_file}")
  file(RELATIVE_PATH from_command /${CMAKE_INSTALL_BINDIR} /${private_folder})
  set_target_properties(jsb PROPERTIES INSTALL_RPATH $ORIGIN/${from_command})
  install(FILES ${JSB_V8_LIBRARY} DESTINATION ${private_folder})
  install(FILES ${JSB_V8_LICENCE} DESTINATION ${licence_folder} RENAME LICENSE-libnode.txt)
endif()

get_property(libraries GLOBAL PROPERTY JSB_LIBRARIES)
get_property(interfaces GLOBAL PROPERTY JSB_INTERFACES)
install(TARGETS jsb ${libraries} ${interfaces} EXPORT jsb)
install(EXPORT jsb NAMESPACE jsb:: FILE jsbTargets.cmake DESTINATION ${package_folder})
install(DIRECTORY include/jsb ${PROJECT_BINARY_DIR}/include/jsb TYPE INCLUDE)
install(DIRECTORY ${PROJECT_BINARY_DIR}/cocos-paths DESTINATION ${CMAKE_INSTALL_DATADIR}/jsb)
install(FILES js/jsb.d.ts DESTINATION ${CMAKE_INSTALL_DATADIR}/jsb)
install(FILES LICENSE README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/jsb)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/jsb)

# The libraries and fonts that are part of our binaries.
install(FILES third_party/README.md DESTINATION ${licence_folder})
foreach(package libboost-dev libcli11-dev nlohmann-json3-dev libprotozero-dev libstb-dev glslang-dev fonts-liberation2
    fonts-wqy-microhei fonts-noto-core)
  file(REAL_PATH /usr/share/doc/${package}/copyright licence)
  install(FILES ${licence} DESTINATION ${licence_folder} RENAME LICENSE-${package}.txt OPTIONAL)
endforeach()
install(FILES ${JSB_NPM_LICENCES} DESTINATION ${licence_folder})

configure_package_config_file(cmake/jsbConfig.cmake.in jsbConfig.cmake INSTALL_DESTINATION ${package_folder})
write_basic_package_version_file(jsbConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/jsbConfig.cmake ${PROJECT_BINARY_DIR}/jsbConfigVersion.cmake
  cmake/JsbPlugins.cmake cmake/JsbTests.cmake third_party/Libraries.cmake DESTINATION ${package_folder})

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
  set(CPACK_PACKAGE_CONTACT "The jsb maintainers")
  set(CPACK_PACKAGE_DESCRIPTION "jsb boots the APK of a Cocos Creator game on Linux, tests it and rehearses its hot updates.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libcurl4 | libcurl4t64, libsndfile1, libharfbuzz0b, libfribidi0, ${JSB_ASTC_PACKAGE}, ca-certificates")
  include(CPack)
endif()
