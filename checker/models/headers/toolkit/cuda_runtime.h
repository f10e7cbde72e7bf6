// The toolkit's header reaches its own cuda_runtime_api.h without passing ours.
#pragma once
// IWYU pragma: always_keep
#include_next <cuda_runtime.h>
#include <cuda_runtime_api.h>
