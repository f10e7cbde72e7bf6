library: cuFFT and hipFFT
version: cuFFT 12.0
gpu-headers: {cuda: cufft}
gpu-prefixes: {cuda: cufft}
twins: {cufft: hipfft}

functions:
  - names: cufft{,Make}Plan1d
    for: indexing
    sizes: {1: elements, 3: rows}
    bits: 32
    wide: cufftMakePlanMany64
  - names: cufft{,Make}Plan{2d,3d}
    for: indexing
    sizes: {all from 1: rows}
    bits: 32
    wide: cufftMakePlanMany64
  # The sides, the strides, the distances between two signals, and the batch.
  - names: cufft{,Make}PlanMany
    for: indexing
    sizes: {2: rows, 4: rows, 5: elements, 7: rows, 8: elements, 10: rows}
    bits: 32
    wide: cufftMakePlanMany64
  - names: cufftGetSize1d
    for: indexing
    sizes: {1: elements, 3: rows}
    bits: 32
    wide: cufftGetSizeMany64
  - names: cufftGetSize{2d,3d}
    for: indexing
    sizes: {all from 1: rows}
    bits: 32
    wide: cufftGetSizeMany64
  - names: cufftGetSizeMany
    for: indexing
    sizes: {2: rows, 4: rows, 5: elements, 7: rows, 8: elements, 10: rows}
    bits: 32
    wide: cufftGetSizeMany64
  - names: cufft{MakePlan,GetSize}Many64
    for: indexing
    sizes: {2: rows, 4: rows, 5: elements, 7: rows, 8: elements, 10: rows}
    bits: 64
  - names: cufftXt{MakePlan,GetSize}Many
    for: indexing
    sizes: {2: rows, 4: rows, 5: elements, 8: rows, 9: elements, 11: rows}
    bits: 64
