// A project may call one of its own headers cuda.h.
// RUN: %bundled %s -Werror -I%S/Inputs/own

#include "cuda.h"

void allocate(void **buffer) { check(cudaMalloc(buffer, 4)); }
