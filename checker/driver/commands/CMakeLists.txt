alloclint_library(commands LINKS alloclint_support SOURCES *.cpp)
if(NOT ALLOCLINT_SELF_CONTAINED)
  set_property(SOURCE Resources.cpp PROPERTY COMPILE_DEFINITIONS
    "ALLOCLINT_LLVM_LIBRARY_DIR=\"${LLVM_LIBRARY_DIR}\"")
endif()
