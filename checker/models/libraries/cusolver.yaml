# The integers of these routines are sides, leading dimensions, strides and the
# sizes of work spaces.
library: cuSOLVER
version: "12.0"
edition: 2

functions:
  # The generic interface takes 64 bits.
  - names: >-
      cusolverDnX{geev,geqrf,gesvd,gesvdr,getrf,larft,potrf,syevBatched,syevd,syevdx,sytrs,trtri}{,_bufferSize}
      cusolverDnX{getrs,potrs}
    for: indexing
    sizes: {all from 1: rows}
    bits: 64
  - names: cusolverDnXgesvdp{,_bufferSize}
    for: indexing
    sizes: {all from 4: rows}
    bits: 64

  - names: cusolverDn{S,D,C,Z}gesvdaStridedBatched*
    for: indexing
    sizes: {7: elements, 9: elements, 12: elements, 15: elements, all from 1: rows}
    bits: 32
    wide-parameters: [7, 9, 12, 15]
  - names: cusolverDn{S,D,C,Z}{ge,he,la,or,po,sy,un}* cusolverSp{S,D,C,Z,X}csr*
    for: indexing
    sizes: {all from 1: rows}
    bits: 32
  - names: cusolverRf{SetupHost,SetupDevice,ResetValues,Solve} cusolverRfBatch{SetupHost,ResetValues,Solve}
    for: indexing
    sizes: {all: rows}
    bits: 32
