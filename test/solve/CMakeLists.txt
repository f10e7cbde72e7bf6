add_executable(check-arithmetic Inputs/CheckArithmetic.cpp)
target_link_libraries(check-arithmetic PRIVATE alloclint_solve LLVM)
set_target_properties(check-arithmetic PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test")
