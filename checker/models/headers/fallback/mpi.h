// MPI's common types, constants and calls. Counts are int, but in the forms
// that end in _c.
#pragma once
#include "../common/declare.h"

typedef struct __mpi_handle { int __id; } *MPI_Comm, *MPI_Datatype, *MPI_Op, *MPI_Request, *MPI_Group, *MPI_Info, *MPI_Win, *MPI_File;
typedef ptrdiff_t MPI_Aint;
typedef long long MPI_Offset, MPI_Count;
typedef struct MPI_Status { int MPI_SOURCE, MPI_TAG, MPI_ERROR; } MPI_Status;
enum {
  MPI_SUCCESS, MPI_THREAD_SINGLE = 0, MPI_THREAD_FUNNELED, MPI_THREAD_SERIALIZED, MPI_THREAD_MULTIPLE, MPI_ANY_SOURCE = -1,
  MPI_ANY_TAG = -1, MPI_PROC_NULL = -2, MPI_UNDEFINED = -3, MPI_COMM_TYPE_SHARED = 0, MPI_MAX_PROCESSOR_NAME = 256,
  MPI_MAX_ERROR_STRING = 256, MPI_MODE_CREATE = 1, MPI_MODE_RDONLY = 2, MPI_MODE_WRONLY = 4, MPI_MODE_RDWR = 8,
  MPI_SEEK_SET = 600, MPI_SEEK_CUR = 602, MPI_SEEK_END = 604, MPI_ORDER_C = 56, MPI_ORDER_FORTRAN = 57
};
#define MPI_IN_PLACE ((void *)1)
#define MPI_STATUS_IGNORE ((MPI_Status *)0)
#define MPI_STATUSES_IGNORE ((MPI_Status *)0)

__ALLOCLINT_BEGIN_C
extern struct __mpi_handle MPI_COMM_WORLD[], MPI_COMM_SELF[], MPI_COMM_NULL[], MPI_INFO_NULL[], MPI_REQUEST_NULL[],
    MPI_DATATYPE_NULL[], MPI_BYTE[], MPI_CHAR[], MPI_UNSIGNED_CHAR[], MPI_SHORT[], MPI_INT[], MPI_UNSIGNED[], MPI_LONG[],
    MPI_UNSIGNED_LONG[], MPI_LONG_LONG[], MPI_LONG_LONG_INT[], MPI_UNSIGNED_LONG_LONG[], MPI_INT32_T[], MPI_UINT32_T[],
    MPI_INT64_T[], MPI_UINT64_T[], MPI_FLOAT[], MPI_DOUBLE[], MPI_DOUBLE_COMPLEX[], MPI_SUM[], MPI_PROD[], MPI_MIN[], MPI_MAX[],
    MPI_LAND[], MPI_LOR[];
#define __ALLOCLINT_MPI(c, Count, Offset) \
  typedef int __mpi_send##c(const void *, Count, MPI_Datatype, int, int, MPI_Comm), \
      __mpi_start##c(const void *, Count, MPI_Datatype, int, int, MPI_Comm, MPI_Request *), \
      __mpi_await##c(void *, Count, MPI_Datatype, int, int, MPI_Comm, MPI_Request *), \
      __mpi_reduce##c(const void *, void *, Count, MPI_Datatype, MPI_Op, MPI_Comm), \
      __mpi_rooted##c(const void *, Count, MPI_Datatype, void *, Count, MPI_Datatype, int, MPI_Comm), \
      __mpi_start_rooted##c(const void *, Count, MPI_Datatype, void *, Count, MPI_Datatype, int, MPI_Comm, MPI_Request *), \
      __mpi_all##c(const void *, Count, MPI_Datatype, void *, Count, MPI_Datatype, MPI_Comm), \
      __mpi_start_all##c(const void *, Count, MPI_Datatype, void *, Count, MPI_Datatype, MPI_Comm, MPI_Request *), \
      __mpi_read##c(MPI_File, void *, Count, MPI_Datatype, MPI_Status *), \
      __mpi_write##c(MPI_File, const void *, Count, MPI_Datatype, MPI_Status *), \
      __mpi_read_at##c(MPI_File, MPI_Offset, void *, Count, MPI_Datatype, MPI_Status *), \
      __mpi_write_at##c(MPI_File, MPI_Offset, const void *, Count, MPI_Datatype, MPI_Status *); \
  __mpi_send##c MPI_Send##c, MPI_Bsend##c, MPI_Rsend##c, MPI_Ssend##c; \
  __mpi_start##c MPI_Isend##c, MPI_Ibsend##c, MPI_Irsend##c, MPI_Issend##c, MPI_Send_init##c; \
  __mpi_await##c MPI_Irecv##c, MPI_Recv_init##c; \
  __mpi_reduce##c MPI_Allreduce##c, MPI_Scan##c, MPI_Exscan##c, MPI_Reduce_scatter_block##c; \
  __mpi_rooted##c MPI_Gather##c, MPI_Scatter##c; \
  __mpi_start_rooted##c MPI_Igather##c, MPI_Iscatter##c; \
  __mpi_all##c MPI_Allgather##c, MPI_Alltoall##c; \
  __mpi_start_all##c MPI_Iallgather##c, MPI_Ialltoall##c; \
  __mpi_read##c MPI_File_read##c, MPI_File_read_all##c; \
  __mpi_write##c MPI_File_write##c, MPI_File_write_all##c; \
  __mpi_read_at##c MPI_File_read_at##c, MPI_File_read_at_all##c; \
  __mpi_write_at##c MPI_File_write_at##c, MPI_File_write_at_all##c; \
  int MPI_Recv##c(void *, Count, MPI_Datatype, int, int, MPI_Comm, MPI_Status *), \
      MPI_Sendrecv##c(const void *, Count, MPI_Datatype, int, int, void *, Count, MPI_Datatype, int, int, MPI_Comm, MPI_Status *), \
      MPI_Sendrecv_replace##c(void *, Count, MPI_Datatype, int, int, int, int, MPI_Comm, MPI_Status *), \
      MPI_Bcast##c(void *, Count, MPI_Datatype, int, MPI_Comm), \
      MPI_Ibcast##c(void *, Count, MPI_Datatype, int, MPI_Comm, MPI_Request *), \
      MPI_Reduce##c(const void *, void *, Count, MPI_Datatype, MPI_Op, int, MPI_Comm), \
      MPI_Ireduce##c(const void *, void *, Count, MPI_Datatype, MPI_Op, int, MPI_Comm, MPI_Request *), \
      MPI_Iallreduce##c(const void *, void *, Count, MPI_Datatype, MPI_Op, MPI_Comm, MPI_Request *), \
      MPI_Reduce_local##c(const void *, void *, Count, MPI_Datatype, MPI_Op), \
      MPI_Reduce_scatter##c(const void *, void *, const Count *, MPI_Datatype, MPI_Op, MPI_Comm), \
      MPI_Gatherv##c(const void *, Count, MPI_Datatype, void *, const Count *, const Offset *, MPI_Datatype, int, MPI_Comm), \
      MPI_Allgatherv##c(const void *, Count, MPI_Datatype, void *, const Count *, const Offset *, MPI_Datatype, MPI_Comm), \
      MPI_Scatterv##c(const void *, const Count *, const Offset *, MPI_Datatype, void *, Count, MPI_Datatype, int, MPI_Comm), \
      MPI_Alltoallv##c(const void *, const Count *, const Offset *, MPI_Datatype, void *, const Count *, const Offset *, MPI_Datatype, MPI_Comm), \
      MPI_Put##c(const void *, Count, MPI_Datatype, int, MPI_Aint, Count, MPI_Datatype, MPI_Win), \
      MPI_Get##c(void *, Count, MPI_Datatype, int, MPI_Aint, Count, MPI_Datatype, MPI_Win), \
      MPI_Accumulate##c(const void *, Count, MPI_Datatype, int, MPI_Aint, Count, MPI_Datatype, MPI_Op, MPI_Win), \
      MPI_Type_contiguous##c(Count, MPI_Datatype, MPI_Datatype *), \
      MPI_Type_vector##c(Count, Count, Count, MPI_Datatype, MPI_Datatype *);
__ALLOCLINT_MPI(, int, int)
__ALLOCLINT_MPI(_c, MPI_Count, MPI_Aint)
int MPI_Type_create_hvector(int, int, MPI_Aint, MPI_Datatype, MPI_Datatype *), MPI_Alloc_mem(MPI_Aint, MPI_Info, void *),
    MPI_Win_create(void *, MPI_Aint, int, MPI_Info, MPI_Comm, MPI_Win *),
    MPI_Win_allocate(MPI_Aint, int, MPI_Info, MPI_Comm, void *, MPI_Win *),
    MPI_Win_allocate_shared(MPI_Aint, int, MPI_Info, MPI_Comm, void *, MPI_Win *), MPI_File_seek(MPI_File, MPI_Offset, int),
    MPI_File_set_size(MPI_File, MPI_Offset),
    MPI_File_set_view(MPI_File, MPI_Offset, MPI_Datatype, MPI_Datatype, const char *, MPI_Info);
typedef int __mpi_call(__ALLOCLINT_ANY);
__mpi_call MPI_Abort, MPI_Barrier, MPI_Cart_coords, MPI_Cart_create, MPI_Cart_shift, MPI_Comm_dup, MPI_Comm_free, MPI_Comm_rank,
    MPI_Comm_size, MPI_Comm_split, MPI_Comm_split_type, MPI_Dims_create, MPI_Error_string, MPI_File_close, MPI_File_open,
    MPI_Finalize, MPI_Finalized, MPI_Free_mem, MPI_Get_count, MPI_Get_processor_name, MPI_Init, MPI_Init_thread, MPI_Initialized,
    MPI_Iprobe, MPI_Probe, MPI_Request_free, MPI_Start, MPI_Startall, MPI_Test, MPI_Type_commit, MPI_Type_create_subarray,
    MPI_Type_free, MPI_Type_size, MPI_Wait, MPI_Waitall, MPI_Waitany, MPI_Win_fence, MPI_Win_free;
double MPI_Wtime(void);
__ALLOCLINT_END_C
