// Headers that GPU code includes and an auditing machine tends to lack.
// RUN: %bundled %s -Werror

#include <cutil_inline.h>
#include <helper_cuda.h>
#include <mex.h>
#include <mpi.h>
#include <omp.h>
#include <rmm/device_uvector.hpp>
#include <windows.h>

static_assert(sizeof(DWORD) == 4 && sizeof(LONG) == 4 && sizeof(SIZE_T) == 8 &&
                  sizeof(__int64) == 8 && sizeof(mwSize) == 8,
              "widths are those of the platforms that have these types");

void mexFunction(int, mxArray *out[], int, const mxArray *in[]) {
  static_assert(sizeof(mxGetM(in[0])) == 8, "");
  static_assert(__is_same(double, decltype(mxGetScalar(in[0]))), "");
  const mwSize *shape = mxGetDimensions(in[0]);
  float *data;
  CUDA_SAFE_CALL(cudaMalloc(&data, shape[0]));
  cutilSafeCall(cudaMemset(data, 0, omp_get_max_threads()));
  checkCudaErrors(cudaFree(data));
  MPI_Bcast(data, 1, MPI_FLOAT, 0, MPI_COMM_WORLD);
  LARGE_INTEGER ticks;
  QueryPerformanceCounter(&ticks);
  rmm::device_uvector<float> vector(shape[0], rmm::cuda_stream_default);
  out[0] = mxCreateNumericArray(2, shape, mxSINGLE_CLASS, mxREAL);
}
