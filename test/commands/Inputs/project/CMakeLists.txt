cmake_minimum_required(VERSION 3.20)
project(grid CUDA CXX)
find_package(CUDAToolkit REQUIRED)
add_library(grid src/grid.cu src/host.cpp)
set_target_properties(grid PROPERTIES
  CUDA_SEPARABLE_COMPILATION ON CUDA_STANDARD 17 POSITION_INDEPENDENT_CODE ON)
target_include_directories(grid PRIVATE "include dir")
target_link_libraries(grid CUDA::cudart)
target_compile_definitions(grid PRIVATE TITLE="a b")
target_compile_options(grid PRIVATE
  $<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=-Wall,-DFIELDS=29 --extended-lambda>)
