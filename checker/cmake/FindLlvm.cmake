# Finds the LLVM and Clang to build against. Choose one with -DLLVM_DIR=...
find_package(LLVM REQUIRED CONFIG HINTS /usr/lib/llvm-22)
find_library(ALLOCLINT_CLANG_CPP NAMES clang-cpp
  "libclang-cpp.so.${LLVM_VERSION_MAJOR}.${LLVM_VERSION_MINOR}"
  PATHS "${LLVM_LIBRARY_DIR}" NO_DEFAULT_PATH REQUIRED)
