add_executable(commands-driver Inputs/Driver.cpp)
target_link_libraries(commands-driver PRIVATE alloclint_commands alloclint_llvm)
target_compile_definitions(commands-driver PRIVATE
  "ALLOCLINT_CLANG=\"${LLVM_TOOLS_BINARY_DIR}/clang\"")
# One level below the build directory, like bin/, so that it finds share/.
set_target_properties(commands-driver PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test")
