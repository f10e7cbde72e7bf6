# The CMake package, the manual, and CPack's archives. Each program's install
# rule stands with its target.
include(CMakePackageConfigHelpers)
set(package_dir lib/cmake/alloclint)
configure_package_config_file("${CMAKE_CURRENT_LIST_DIR}/alloclintConfig.cmake.in"
  package/alloclintConfig.cmake INSTALL_DESTINATION ${package_dir})
write_basic_package_version_file(package/alloclintConfigVersion.cmake
  COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
install(FILES
  "${CMAKE_CURRENT_LIST_DIR}/AddTarget.cmake"
  "${PROJECT_BINARY_DIR}/package/alloclintConfig.cmake"
  "${PROJECT_BINARY_DIR}/package/alloclintConfigVersion.cmake"
  DESTINATION ${package_dir})
install(DIRECTORY docs/ DESTINATION share/doc/alloclint)

# A packaged plugin meets whichever clang-tidy the user has, so a loader that
# checks the version takes its name. Other builds compile it for the linters.
add_library(alloclint_loader MODULE checker/tidy/loader/Loader.cpp)
target_link_libraries(alloclint_loader PRIVATE alloclint_settings ${CMAKE_DL_LIBS})
target_compile_definitions(alloclint_loader PRIVATE
  "ALLOCLINT_REAL_PLUGIN=\"$<TARGET_FILE_NAME:alloclint_plugin>\"")
if(ALLOCLINT_SELF_CONTAINED)
  set_property(TARGET alloclint_plugin PROPERTY OUTPUT_NAME alloclint-llvm${LLVM_VERSION_MAJOR})
  set_property(TARGET alloclint_loader PROPERTY OUTPUT_NAME alloclint)
  install(TARGETS alloclint_loader LIBRARY DESTINATION lib)
endif()

set(llvm ${LLVM_VERSION_MAJOR})
# The name says what the machine must have.
if(ALLOCLINT_SELF_CONTAINED)
  set(needs linux)
else()
  set(needs llvm${llvm})
endif()
set(CPACK_PACKAGE_FILE_NAME "alloclint-${PROJECT_VERSION}-${needs}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_VENDOR "The alloclint project")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR}")
set(CPACK_PACKAGE_DESCRIPTION "A command that audits CUDA and HIP source trees, a plugin for
clang-tidy ${llvm}, and a clangd with the same checks.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_GENERATOR TGZ)

# A .deb can only depend on an LLVM that comes from Debian's packages.
find_program(ALLOCLINT_SHLIBDEPS dpkg-shlibdeps)
if(ALLOCLINT_SHLIBDEPS AND LLVM_INSTALL_PREFIX STREQUAL "/usr/lib/llvm-${llvm}")
  list(APPEND CPACK_GENERATOR DEB)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # What dpkg-shlibdeps misses: LLVM's library, the plugin's host, and the
  # headers that parsing needs.
  string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS libllvm${llvm} clang-tidy-${llvm}
    libclang-common-${llvm}-dev "libstdc++-12-dev | libstdc++-dev")
endif()
include(CPack)
