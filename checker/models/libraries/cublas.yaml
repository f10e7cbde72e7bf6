# Every integer parameter of these routines is a count, a side, a leading
# dimension or a stride. Each `wide` name with a `*` is modelled too.
library: cuBLAS and hipBLAS
version: cuBLAS 13.1
gpu-headers: {cuda: cublas, hip: hipblas rocblas}
gpu-prefixes: {cuda: cublas}
twins: {cublas: hipblas}
renamed:
  - {prefix: cublas, declared: _v2_64, written: _64}
  - {prefix: hipblas, declared: _v2_64, written: _64}

functions:
  # Vectors
  - names: >-
      cublas{S,D,C,Z}{axpy,copy,scal,swap,rot} cublasI{s,d,c,z}{amax,amin}
      cublas{S,D,Sc,Dz}{asum,nrm2} cublas{S,D}{dot,rotm} cublas{C,Z}{dotc,dotu}
      cublas{Cs,Zd}{rot,scal} cublas{Asum,Axpy,Copy,Dot,Dotc,Iamax,Iamin,Nrm2,Rot,Rotm,Scal,Swap}Ex
      cublas{Get,Set}Vector{,Async}
    for: indexing
    sizes: {first: elements, all: rows}
    bits: 32
    wide: "*_64"

  # Matrices
  - names: >-
      cublas{S,D,C,Z}{gbmv,gemv,gemvBatched,symv,syr,syr2,tbmv,tbsv,tpmv,tpsv,trmv,trsv}
      cublas{S,D}{ger,sbmv,spmv,spr,spr2} cublas{C,Z}{gerc,geru,hbmv,hemv,her,her2,hpmv,hpr,hpr2}
      cublas{S,D,C,Z}{dgmm,geam,symm,syr2k,syrk,syrkx,trmm,trsm,trsmBatched}
      cublas{S,D,C,Z,H}gemm{,Batched} cublas{C,Z}{gemm3m,hemm,her2k,herk,herkx}
      cublasGemm{,Batched}Ex cublasSgemmEx cublasC{gemm,herk,syrk}{,3m}Ex cublasCgemm3mBatched
      cublas{HSH,HSS,TST,TSS}gemvBatched cublas{Get,Set}Matrix{,Async}
    for: indexing
    sizes: {all: rows}
    bits: 32
    wide: "*_64"
  - names: cublas{S,D,C,Z}{gels,geqrf,getrf,getri,getrs,matinv}Batched cublas{S,D,C,Z}{tpttr,trttp}
    for: indexing
    sizes: {all: rows}
    bits: 32

  # The stride from one matrix of a batch to the next is a long long already.
  - names: cublas{S,D,C,Z,H}gemmStridedBatched cublasCgemm3mStridedBatched
    for: indexing
    sizes: {9: elements, 12: elements, 16: elements, all: rows}
    bits: 32
    wide-parameters: [9, 12, 16]
    wide: "*_64"
  - names: cublasGemmStridedBatchedEx
    for: indexing
    sizes: {10: elements, 14: elements, 19: elements, all: rows}
    bits: 32
    wide-parameters: [10, 14, 19]
    wide: "*_64"
  - names: cublas{S,D,C,Z,HSH,HSS,TST,TSS}gemvStridedBatched
    for: indexing
    sizes: {7: elements, 10: elements, 14: elements, all: rows}
    bits: 32
    wide-parameters: [7, 10, 14]
    wide: "*_64"

  - names: cublasSetWorkspace
    for: indexing
    sizes: {2: bytes}
    bits: 64

  # cuBLASLt takes 64 bits.
  - names: cublasLtMatrixLayout{Create,Init}
    for: indexing
    edition: 2
    sizes: {all from 2: rows}
  - names: cublasLtMatmul
    for: indexing
    edition: 2
    sizes: {14: bytes}
    bits: 64
