# Compiles each case as written and as fixed. Run.cmake drives this project.
cmake_minimum_required(VERSION 3.20)
# nvcc's default target includes PTX, which runs on every later GPU.
set(CMAKE_CUDA_ARCHITECTURES OFF)
project(alloclint_integration LANGUAGES CXX CUDA)
include(Cases.cmake)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CUDA_STANDARD 17)

add_library(support OBJECT
  support/Elements.cu support/Harness.cpp support/Interposer.cpp support/Pattern.cu)
target_include_directories(support PUBLIC support)
target_include_directories(support SYSTEM PRIVATE ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})
target_compile_options(support PRIVATE -O2 $<$<COMPILE_LANGUAGE:CXX>:-Wall -Wextra>)
target_link_libraries(support PUBLIC ${CMAKE_DL_LIBS})

# nvcc links its runtime statically, which rules out LD_PRELOAD.
file(STRINGS support/Interposer.cpp wrapped REGEX "^WRAP")
list(TRANSFORM wrapped REPLACE "^WRAP.([A-Za-z0-9_]+).*" "LINKER:--wrap=\\1")
target_link_options(support INTERFACE ${wrapped})
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS support/Interposer.cpp)

add_executable(find-gpu support/FindGpu.cu)

# The cases are not optimised, so their signed overflows wrap predictably.
foreach(name IN LISTS CASES)
  add_executable(${name}-original cases/${name}.cu)
  target_link_libraries(${name}-original PRIVATE support)
  if(${name}_FIXED)
    add_executable(${name}-fixed "${FIXED}/${name}.cu")
    target_link_libraries(${name}-fixed PRIVATE support)
  endif()
endforeach()
foreach(name IN LISTS PROGRAMS)
  file(GLOB original programs/${name}/*.cu)
  file(GLOB fixed "${FIXED}/${name}/*.cu")
  foreach(variant original fixed)
    add_executable(${name}-${variant} ${${variant}})
    target_link_libraries(${name}-${variant} PRIVATE support)
  endforeach()
endforeach()
