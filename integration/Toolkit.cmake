# Sets NVCC, unless given, to the CUDA compiler that both halves use, and TOOLKIT
# to the root of its toolkit. Run as a script, it prints that root.
cmake_minimum_required(VERSION 3.20)
find_program(NVCC nvcc HINTS ENV CUDA_PATH PATH_SUFFIXES bin PATHS /usr/local/cuda)
if(NOT NVCC)
  message(FATAL_ERROR "The integration suite needs the CUDA toolkit: install the "
    "one that suits your driver and put its nvcc on PATH.")
endif()

# nvcc may be a wrapper script anywhere on PATH, so ask which headers it reads.
execute_process(COMMAND "${NVCC}" -M -x cu /dev/null
  OUTPUT_VARIABLE headers ERROR_VARIABLE problem)
if(NOT headers MATCHES "(/[^\n]*)/cuda_runtime\\.h")
  message(FATAL_ERROR "${NVCC} does not find cuda_runtime.h:\n${problem}")
endif()
string(REPLACE "\\ " " " include_dir "${CMAKE_MATCH_1}")
file(REAL_PATH "${include_dir}/.." TOOLKIT)
# clang wants a root with bin/. NVIDIA's targets/ARCH has none; conda-forge's does.
if(NOT EXISTS "${TOOLKIT}/bin")
  file(REAL_PATH "${TOOLKIT}/../.." TOOLKIT)
endif()

if(CMAKE_SCRIPT_MODE_FILE STREQUAL CMAKE_CURRENT_LIST_FILE)
  execute_process(COMMAND "${CMAKE_COMMAND}" -E echo "${TOOLKIT}")
endif()
