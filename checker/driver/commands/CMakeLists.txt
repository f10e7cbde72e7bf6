alloclint_library(commands SOURCES
  ClangArguments.cpp Database.cpp HostFlags.cpp NvccOptions.cpp Resources.cpp
  SourceCommand.cpp Toolkit.cpp Translate.cpp)
set_property(SOURCE Resources.cpp PROPERTY COMPILE_DEFINITIONS
  "ALLOCLINT_LLVM_LIBRARY_DIR=\"${LLVM_LIBRARY_DIR}\"")
