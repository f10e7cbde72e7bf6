cmake_minimum_required(VERSION 3.20)
project(alloclint VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "Finds and fixes GPU allocation sizes that overflow 32 bits")

option(ALLOCLINT_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(checker/cmake/FindLlvm.cmake)
include(checker/cmake/Targets.cmake)

add_subdirectory(checker/analysis)
add_subdirectory(checker/fix)
add_subdirectory(checker/tidy)
add_subdirectory(checker/report)
add_subdirectory(checker/audit)
add_subdirectory(checker/clangd)

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  add_subdirectory(test)
endif()
