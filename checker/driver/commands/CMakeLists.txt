alloclint_library(commands LINKS alloclint_support SOURCES *.cpp)
set_property(SOURCE Resources.cpp PROPERTY COMPILE_DEFINITIONS
  "ALLOCLINT_LLVM_LIBRARY_DIR=\"${LLVM_LIBRARY_DIR}\"")
