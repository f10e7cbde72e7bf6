library: NCCL
version: "2.28"
edition: 2

functions:
  - names: ncclMemAlloc
    for: device-memory
    sizes: {1: bytes}
  - names: nccl{Send,Recv,Bcast}
    for: indexing
    sizes: {1: elements}
  - names: nccl{AllGather,AllReduce,AlltoAll,Broadcast,Gather,Reduce,ReduceScatter,Scatter}
    for: indexing
    sizes: {2: elements}
  - names: ncclComm{,Window}Register
    for: indexing
    sizes: {2: bytes}
---
# Counts and displacements are int. MPI 4 added the forms that end in _c.
library: MPI
version: MPICH 4.0.2
edition: 2

functions:
  - names: MPI_{Send,Bsend,Rsend,Ssend,Isend,Ibsend,Irsend,Issend,Irecv,Ibcast} MPI_{Send_init,Recv_init,Sendrecv_replace}
    for: indexing
    sizes: {1: elements}
    wide: "*_c"
  - {names: MPI_Bcast MPI_Recv, does: receive, for: indexing, sizes: {1: elements}, wide: "*_c"}
  - {names: MPI_Sendrecv, for: indexing, sizes: {1: elements, 6: elements}, wide: "*_c"}
  - names: MPI_{Reduce,Allreduce,Scan,Exscan,Ireduce,Iallreduce,Reduce_scatter,Reduce_scatter_block,Reduce_local}
    for: indexing
    sizes: {2: elements}
    wide: "*_c"
  - names: MPI_{Gather,Allgather,Alltoall,Igather,Iallgather,Ialltoall,Iscatter}
    for: indexing
    sizes: {1: elements, 4: elements}
    wide: "*_c"
  - {names: MPI_Scatter, does: receive, source: 3, for: indexing, sizes: {1: elements, 4: elements}, wide: "*_c"}
  - {names: MPI_Gatherv MPI_Allgatherv, for: indexing, sizes: {1: elements, 4: elements, 5: elements}, wide: "*_c"}
  - {names: MPI_Scatterv, for: indexing, sizes: {1: elements, 2: elements, 5: elements}, wide: "*_c"}
  - names: MPI_Alltoallv
    for: indexing
    sizes: {1: elements, 2: elements, 5: elements, 6: elements}
    wide: "*_c"
  - {names: MPI_Put MPI_Get MPI_Accumulate, for: indexing, sizes: {1: elements, 4: elements, 5: elements}, wide: "*_c"}

  - {names: MPI_Type_contiguous, for: indexing, sizes: {0: elements}, wide: "*_c"}
  - {names: MPI_Type_vector MPI_Type_create_hvector, for: indexing, sizes: {0: rows, 1: elements, 2: elements}, wide: "*_c"}
  - {names: MPI_Alloc_mem MPI_Win_allocate MPI_Win_allocate_shared, for: indexing, sizes: {0: bytes}}
  - {names: MPI_Win_create, for: indexing, sizes: {1: bytes}}

  - {names: "MPI_File_write{,_all}", for: indexing, sizes: {2: elements}, wide: "*_c"}
  - {names: "MPI_File_write_at{,_all}", for: indexing, sizes: {1: bytes, 3: elements}, wide: "*_c"}
  - {names: "MPI_File_read{,_all}", outputs: {1: {from: file}}, for: indexing, sizes: {2: elements}, wide: "*_c"}
  - names: MPI_File_read_at{,_all}
    outputs: {2: {from: file}}
    for: indexing
    sizes: {1: bytes, 3: elements}
    wide: "*_c"
  - {names: MPI_File_seek MPI_File_set_size MPI_File_set_view, for: indexing, sizes: {1: bytes}}
