inline void check(cudaError_t) {}
