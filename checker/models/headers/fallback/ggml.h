// ggml's tensors and buffers. The operations of its graphs are left out.
#pragma once
#include "../common/declare.h"
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#define GGML_API extern
#define GGML_BACKEND_API extern
#define GGML_RESTRICT __restrict
#define GGML_MAX_DIMS 4
#define GGML_MAX_SRC 10
#define GGML_MAX_NAME 64
#define GGML_MAX_OP_PARAMS 64
#define GGML_UNUSED(x) (void)(x)
#define GGML_UNUSED_VARS(...)
#define GGML_PAD(x, n) (((x) + (n) - 1) & ~((n) - 1))
#define GGML_ABORT(...) ggml_abort(__FILE__, __LINE__, __VA_ARGS__)
#define GGML_ASSERT(condition) if (!(condition)) GGML_ABORT("")

// Declares ne00 to ne03 and the like.
#define __ALLOCLINT_GGML_LOCAL(type, prefix, tensor, array, i) const type prefix##i = (tensor)->array[i];
#define GGML_TENSOR_LOCALS(type, prefix, tensor, array) \
  __ALLOCLINT_GGML_LOCAL(type, prefix, tensor, array, 0) __ALLOCLINT_GGML_LOCAL(type, prefix, tensor, array, 1) \
  __ALLOCLINT_GGML_LOCAL(type, prefix, tensor, array, 2) __ALLOCLINT_GGML_LOCAL(type, prefix, tensor, array, 3)
#define GGML_TENSOR_UNARY_OP_LOCALS \
  GGML_TENSOR_LOCALS(int64_t, ne0, src0, ne) GGML_TENSOR_LOCALS(size_t, nb0, src0, nb) \
  GGML_TENSOR_LOCALS(int64_t, ne, dst, ne) GGML_TENSOR_LOCALS(size_t, nb, dst, nb)
#define GGML_TENSOR_BINARY_OP_LOCALS \
  GGML_TENSOR_UNARY_OP_LOCALS GGML_TENSOR_LOCALS(int64_t, ne1, src1, ne) GGML_TENSOR_LOCALS(size_t, nb1, src1, nb)

__ALLOCLINT_BEGIN_C
typedef uint16_t ggml_fp16_t;
typedef struct { uint16_t bits; } ggml_bf16_t;
typedef struct ggml_backend *ggml_backend_t;
typedef struct ggml_backend_buffer *ggml_backend_buffer_t;
typedef struct ggml_backend_buffer_type *ggml_backend_buffer_type_t;
enum ggml_type {
  GGML_TYPE_F32, GGML_TYPE_F16, GGML_TYPE_Q4_0, GGML_TYPE_Q4_1, GGML_TYPE_Q5_0 = 6, GGML_TYPE_Q5_1, GGML_TYPE_Q8_0, GGML_TYPE_Q8_1,
  GGML_TYPE_Q2_K, GGML_TYPE_Q3_K, GGML_TYPE_Q4_K, GGML_TYPE_Q5_K, GGML_TYPE_Q6_K, GGML_TYPE_Q8_K, GGML_TYPE_I8 = 24, GGML_TYPE_I16,
  GGML_TYPE_I32, GGML_TYPE_I64, GGML_TYPE_F64, GGML_TYPE_BF16 = 30, GGML_TYPE_MXFP4 = 39, GGML_TYPE_COUNT = 43
};
enum ggml_op { GGML_OP_NONE, __GGML_OP_LAST = 127 };
struct ggml_context;
struct ggml_cgraph;
struct ggml_init_params { size_t mem_size; void *mem_buffer; bool no_alloc; };
struct ggml_tensor {
  enum ggml_type type;
  ggml_backend_buffer_t buffer;
  int64_t ne[GGML_MAX_DIMS];
  size_t nb[GGML_MAX_DIMS];
  enum ggml_op op;
  int32_t op_params[GGML_MAX_OP_PARAMS / 4], flags;
  struct ggml_tensor *src[GGML_MAX_SRC], *view_src;
  size_t view_offs;
  void *data;
  char name[GGML_MAX_NAME];
  void *extra;
  char padding[8];
};

__attribute__((noreturn)) void ggml_abort(const char *file, int line, const char *format, ...);
struct ggml_context *ggml_init(struct ggml_init_params);
void ggml_free(struct ggml_context *), *ggml_get_data(const struct ggml_tensor *), *ggml_new_buffer(struct ggml_context *, size_t bytes);
int64_t ggml_nelements(const struct ggml_tensor *), ggml_nrows(const struct ggml_tensor *), ggml_blck_size(enum ggml_type);
size_t ggml_nbytes(const struct ggml_tensor *), ggml_element_size(const struct ggml_tensor *), ggml_type_size(enum ggml_type),
    ggml_row_size(enum ggml_type, int64_t elements), ggml_tensor_overhead(void);
int ggml_n_dims(const struct ggml_tensor *);
bool ggml_is_contiguous(const struct ggml_tensor *), ggml_is_quantized(enum ggml_type),
    ggml_are_same_shape(const struct ggml_tensor *, const struct ggml_tensor *);

#define __ALLOCLINT_GGML_SHAPED(name, Like) \
  struct ggml_tensor *name##_1d(struct ggml_context *, Like, int64_t), *name##_2d(struct ggml_context *, Like, int64_t, int64_t), \
      *name##_3d(struct ggml_context *, Like, int64_t, int64_t, int64_t), *name##_4d(struct ggml_context *, Like, int64_t, int64_t, int64_t, int64_t);
__ALLOCLINT_GGML_SHAPED(ggml_new_tensor, enum ggml_type)
__ALLOCLINT_GGML_SHAPED(ggml_reshape, struct ggml_tensor *)
__ALLOCLINT_GGML_SHAPED(ggml_cont, struct ggml_tensor *)
struct ggml_tensor *ggml_new_tensor(struct ggml_context *, enum ggml_type, int rank, const int64_t *sides),
    *ggml_view_1d(struct ggml_context *, struct ggml_tensor *, int64_t, size_t offset),
    *ggml_view_2d(struct ggml_context *, struct ggml_tensor *, int64_t, int64_t, size_t, size_t offset),
    *ggml_view_3d(struct ggml_context *, struct ggml_tensor *, int64_t, int64_t, int64_t, size_t, size_t, size_t offset),
    *ggml_view_4d(struct ggml_context *, struct ggml_tensor *, int64_t, int64_t, int64_t, int64_t, size_t, size_t, size_t, size_t offset);

ggml_backend_t ggml_backend_cuda_init(int device);
ggml_backend_buffer_t ggml_backend_alloc_buffer(ggml_backend_t, size_t bytes), ggml_backend_buft_alloc_buffer(ggml_backend_buffer_type_t, size_t bytes),
    ggml_backend_alloc_ctx_tensors(struct ggml_context *, ggml_backend_t);
void ggml_backend_tensor_set(struct ggml_tensor *, const void *data, size_t offset, size_t bytes),
    ggml_backend_tensor_get(const struct ggml_tensor *, void *data, size_t offset, size_t bytes),
    ggml_backend_tensor_memset(struct ggml_tensor *, uint8_t value, size_t offset, size_t bytes),
    ggml_backend_tensor_set_async(ggml_backend_t, struct ggml_tensor *, const void *data, size_t offset, size_t bytes),
    ggml_backend_tensor_get_async(ggml_backend_t, const struct ggml_tensor *, void *data, size_t offset, size_t bytes),
    ggml_backend_buffer_free(ggml_backend_buffer_t), ggml_backend_free(ggml_backend_t);
__ALLOCLINT_END_C
