add_executable(apply-edits Inputs/ApplyEdits.cpp)
target_link_libraries(apply-edits PRIVATE alloclint_apply LLVM)
set_target_properties(apply-edits PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
