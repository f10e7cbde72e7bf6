# Sets NVCC, unless given, to the CUDA compiler that both halves use.
find_program(NVCC nvcc HINTS ENV CUDA_PATH PATH_SUFFIXES bin PATHS /usr/local/cuda)
if(NOT NVCC)
  message(FATAL_ERROR "The integration suite needs the CUDA toolkit: install the "
    "one that suits your driver and put its nvcc on PATH.")
endif()
