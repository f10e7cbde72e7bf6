# The runtime becomes a string in the program, which writes it into each copy.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS runtime/alloclint_probes.h)
file(READ runtime/alloclint_probes.h runtime)
file(CONFIGURE OUTPUT Runtime.inc CONTENT "R\"runtime(@runtime@)runtime\"" @ONLY)

alloclint_library(measure AST LINKS alloclint_checks alloclint_extract SOURCES *.cpp survey/*.cpp)
target_include_directories(alloclint_measure PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
