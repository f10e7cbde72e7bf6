// Clang's CUDA wrapper includes "cuda.h", and must get the toolkit's even where
// a project has a header of that name. Everyone else gets the usual one.
#ifdef __ALLOCLINT_IN_WRAPPER
#include __ALLOCLINT_TOOLKIT_CUDA_H__
#else
#include_next "cuda.h"
#endif
