add_executable(describe-graph Inputs/DescribeGraph.cpp)
target_link_libraries(describe-graph PRIVATE alloclint_extract
  "${ALLOCLINT_CLANG_CPP}" LLVM)
set_target_properties(describe-graph PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test")
