cmake_minimum_required(VERSION 3.20)
project(alloclint VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "Finds and fixes GPU allocation sizes that overflow 32 bits")

option(ALLOCLINT_WERROR "Treat compiler warnings as errors" OFF)
option(ALLOCLINT_SELF_CONTAINED "Link LLVM in and ship its headers, as ./dev.sh package does" OFF)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
if(is_top_level AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ${is_top_level})

include(checker/cmake/FindLlvm.cmake)
include(checker/cmake/Targets.cmake)
if(ALLOCLINT_SELF_CONTAINED)
  include(checker/cmake/SelfContained.cmake)
endif()

foreach(folder support models ir extract solve guard checks fix measure report driver tidy)
  add_subdirectory(checker/${folder})
endforeach()

if(is_top_level)
  add_subdirectory(checker/clangd)
  # A wheel's build has no use for the tests' own programs.
  if(SKBUILD)
    add_subdirectory(test EXCLUDE_FROM_ALL)
  else()
    add_subdirectory(test)
  endif()
  include(checker/cmake/Package.cmake)
else()
  # Inside another project, build only what its alloclint target needs, and add
  # nothing to its install or its compilation database.
  set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON ALLOCLINT_OWN_SOURCES ON)
  include(checker/cmake/AddTarget.cmake)
endif()
