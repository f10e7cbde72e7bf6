// MPI's common types, constants and calls. Counts are int.
#pragma once
#include "../common/declare.h"

typedef struct __mpi_handle { int __id; } *MPI_Comm, *MPI_Datatype, *MPI_Op, *MPI_Request, *MPI_Group, *MPI_Info, *MPI_Win, *MPI_File;
typedef ptrdiff_t MPI_Aint;
typedef long long MPI_Offset, MPI_Count;
typedef struct MPI_Status { int MPI_SOURCE, MPI_TAG, MPI_ERROR; } MPI_Status;
enum {
  MPI_SUCCESS, MPI_THREAD_SINGLE = 0, MPI_THREAD_FUNNELED, MPI_THREAD_SERIALIZED, MPI_THREAD_MULTIPLE, MPI_ANY_SOURCE = -1,
  MPI_ANY_TAG = -1, MPI_PROC_NULL = -2, MPI_UNDEFINED = -3, MPI_COMM_TYPE_SHARED = 0, MPI_MAX_PROCESSOR_NAME = 256,
  MPI_MAX_ERROR_STRING = 256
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
int MPI_Send(const void *buffer, int count, ...), MPI_Isend(const void *buffer, int count, ...),
    MPI_Recv(void *buffer, int count, ...), MPI_Irecv(void *buffer, int count, ...), MPI_Bcast(void *buffer, int count, ...),
    MPI_Reduce(const void *in, void *out, int count, ...), MPI_Allreduce(const void *in, void *out, int count, ...);
typedef int __mpi_call(__ALLOCLINT_ANY);
__mpi_call MPI_Abort, MPI_Allgather, MPI_Allgatherv, MPI_Alltoall, MPI_Alltoallv, MPI_Barrier, MPI_Cart_coords, MPI_Cart_create,
    MPI_Cart_shift, MPI_Comm_dup, MPI_Comm_free, MPI_Comm_rank, MPI_Comm_size, MPI_Comm_split, MPI_Comm_split_type,
    MPI_Dims_create, MPI_Error_string, MPI_Finalize, MPI_Finalized, MPI_Gather, MPI_Gatherv, MPI_Get_count,
    MPI_Get_processor_name, MPI_Init, MPI_Init_thread, MPI_Initialized, MPI_Iprobe, MPI_Probe, MPI_Scan, MPI_Scatter,
    MPI_Scatterv, MPI_Sendrecv, MPI_Test, MPI_Type_commit, MPI_Type_contiguous, MPI_Type_free, MPI_Type_size, MPI_Type_vector,
    MPI_Wait, MPI_Waitall, MPI_Waitany;
double MPI_Wtime(void);
__ALLOCLINT_END_C
