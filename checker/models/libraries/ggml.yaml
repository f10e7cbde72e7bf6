library: ggml
version: "0.21"
edition: 2
gpu-headers: {cuda: ggml-cuda.h}

functions:
  # The backend decides where a tensor or a buffer lives.
  - names: ggml_new_tensor_{1,2,3,4}d
    for: other-gpu-memory
    sizes: {all from 2: side}
  - names: ggml_backend_{,buft_}alloc_buffer
    for: other-gpu-memory
    sizes: {1: bytes}
  - names: ggml_backend_tensor_{set,get,memset}
    for: gpu-copy
    sizes: {2: bytes, 3: bytes}
  - names: ggml_backend_tensor_{set,get}_async
    for: gpu-copy
    sizes: {3: bytes, 4: bytes}
  - names: ggml_{view,reshape,cont}_{1,2,3,4}d
    for: indexing
    sizes: {all from 2: elements}
  - {names: ggml_nelements ggml_nbytes, result: {min: 0, means: element-count, from: parameter}}
  - {names: ggml_nrows, result: {min: 0, means: length, from: parameter}}

classes:
  - names: ggml_tensor
    fields:
      - {names: ne, min: 0, means: length, from: parameter}
      - {names: nb, means: stride, from: parameter}
