library: cuSPARSE and hipSPARSE
version: cuSPARSE 12.6
gpu-headers: {cuda: cusparse}
twins: {cusparse: hipsparse}

functions:
  # The generic interface takes 64 bits.
  - names: cusparseCreate{,Const}{SpVec,DnVec}
    for: indexing
    sizes: {all from 1: elements}
    bits: 64
  - names: cusparseCreate{,Const}{Csr,Csc,Coo,Bsr,SlicedEll}
    for: indexing
    sizes: {3: elements, all from 1: rows}
    bits: 64
  - names: cusparseCreate{,Const}{DnMat,BlockedEll}
    for: indexing
    sizes: {all from 1: rows}
    bits: 64
  - names: cusparse{Coo,Csr,Bsr,DnMat}SetStridedBatch
    for: indexing
    sizes: {1: rows, all from 2: elements}
    bits: 32
    wide-parameters: [2, 3, 4]

  # The older routines take 32, and have no 64-bit form.
  - names: >-
      cusparseX{coosort*,cscsort*,csrsort*} cusparseCsr2cscEx2*
      cusparse{S,D,C,Z}{csr2csru,csru2csr*}
    for: indexing
    sizes: {3: elements, all: rows}
    bits: 32
  - names: >-
      cusparseX{coo2csr,csr2coo} cusparse{S,D,C,Z}csrcolor
      cusparse{S,D,C,Z}{csric02,csrilu02}{,_analysis,_bufferSize,_bufferSizeExt}
    for: indexing
    sizes: {2: elements, all: rows}
    bits: 32
  - names: cusparse{S,D,C,Z}gtsv2StridedBatch*
    for: indexing
    sizes: {7: elements, all: rows}
    bits: 32
  - names: >-
      cusparse{S,D,C,Z}{bsrmm,bsrmv,csr2bsr,bsr2csr,csrgeam2*,gemvi*,gtsv2*,nnz*,csr2csr_compress}
      cusparseX{csr2bsrNnz,csrgeam2Nnz}
    for: indexing
    sizes: {all: rows}
    bits: 32
