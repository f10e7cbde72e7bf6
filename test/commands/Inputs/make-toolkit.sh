#!/usr/bin/env bash
# usage: make-toolkit.sh ROOT INCLUDE-DIR VERSION
set -eu
include=$1/$2
mkdir -p "$1/bin" "$include/crt"
touch "$1/bin/nvcc" "$include"/{cuda_runtime_api,driver_types,builtin_types,crt/host_config}.h
chmod +x "$1/bin/nvcc"
echo "#define CUDA_VERSION $3" > "$include/cuda.h"
