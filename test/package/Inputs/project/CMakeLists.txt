cmake_minimum_required(VERSION 3.20)
project(solver LANGUAGES CXX)

if(ALLOCLINT_URL)
  include(FetchContent)
  FetchContent_Declare(alloclint GIT_REPOSITORY "${ALLOCLINT_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(alloclint)
else()
  find_package(alloclint 0.1 REQUIRED)
endif()

alloclint_add_target()
alloclint_add_target(NAME alloclint-fix PATHS solver.cpp OPTIONS --fix)

# Added after the audit, which finds the bug only if it sees this definition.
add_library(solver STATIC solver.cpp)
target_compile_definitions(solver PRIVATE VELOCITIES=29)
install(FILES solver.cpp DESTINATION src)
