// cuDF's columns and tables, which count their rows in 32 bits.
#pragma once
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>
#include <cuda_runtime.h>

#define CUDF_EXPORT
#define CUDF_HOST_DEVICE __host__ __device__
#define CUDF_KERNEL __global__ static
#define CUDF_EXPECTS(condition, ...) do { if (!(condition)) ::cudf::__fail(); } while (false)
#define CUDF_FAIL(...) ::cudf::__fail()
#define CUDF_CUDA_TRY(...) (void)(__VA_ARGS__)
#define CUDF_CHECK_CUDA(stream)
#define CUDF_FUNC_RANGE()

namespace cudf {
[[noreturn]] void __fail();
using size_type = int32_t;
using bitmask_type = uint32_t;
using valid_type = uint8_t;
using thread_index_type = int64_t;
enum class mask_state : int32_t { UNALLOCATED, UNINITIALIZED, ALL_VALID, ALL_NULL };
enum class type_id : int32_t {
  EMPTY, INT8, INT16, INT32, INT64, UINT8, UINT16, UINT32, UINT64, FLOAT32, FLOAT64, BOOL8, TIMESTAMP_DAYS, TIMESTAMP_SECONDS,
  TIMESTAMP_MILLISECONDS, TIMESTAMP_MICROSECONDS, TIMESTAMP_NANOSECONDS, DURATION_DAYS, DURATION_SECONDS, DURATION_MILLISECONDS,
  DURATION_MICROSECONDS, DURATION_NANOSECONDS, DICTIONARY32, STRING, LIST, DECIMAL32, DECIMAL64, DECIMAL128, STRUCT
};
struct data_type {
  data_type() = default;
  CUDF_HOST_DEVICE explicit data_type(type_id id, int32_t scale = 0);
  CUDF_HOST_DEVICE type_id id() const;
  bool operator==(const data_type &) const, operator!=(const data_type &) const;
};
template <class T> CUDF_HOST_DEVICE type_id type_to_id();
std::size_t size_of(data_type);

#define __ALLOCLINT_COLUMN(name, Qualified) \
  CUDF_HOST_DEVICE size_type size() const, null_count() const, offset() const, num_children() const; \
  CUDF_HOST_DEVICE data_type type() const; \
  CUDF_HOST_DEVICE bool is_empty() const, nullable() const, has_nulls() const; \
  CUDF_HOST_DEVICE Qualified bitmask_type *null_mask() const; \
  CUDF_HOST_DEVICE name child(size_type index) const; \
  template <class T = void> CUDF_HOST_DEVICE Qualified T *head() const; \
  template <class T> CUDF_HOST_DEVICE Qualified T *data() const; \
  template <class T> CUDF_HOST_DEVICE Qualified T *begin() const; \
  template <class T> CUDF_HOST_DEVICE Qualified T *end() const;
struct column_view {
  column_view();
  template <class... Rest> column_view(data_type type, size_type size, const Rest &...);
  __ALLOCLINT_COLUMN(column_view, const)
};
struct mutable_column_view { __ALLOCLINT_COLUMN(mutable_column_view, ) operator column_view() const; };
#define __ALLOCLINT_DEVICE_COLUMN(name, Qualified) \
  struct name { \
    __ALLOCLINT_COLUMN(name, Qualified) \
    template <class... Any> static std::unique_ptr<name> create(const Any &...); \
    template <class T> __device__ Qualified T &element(size_type index) const; \
    __device__ bool is_valid(size_type index) const, is_null(size_type index) const; \
  };
__ALLOCLINT_DEVICE_COLUMN(column_device_view, const) __ALLOCLINT_DEVICE_COLUMN(mutable_column_device_view, )
struct column {
  template <class... Any> column(Any &&...);
  size_type size() const, null_count() const;
  data_type type() const;
  column_view view() const;
  mutable_column_view mutable_view();
  operator column_view() const;
  operator mutable_column_view();
};
struct table_view {
  table_view();
  table_view(const std::vector<column_view> &columns);
  size_type num_rows() const, num_columns() const;
  const column_view &column(size_type index) const, *begin() const, *end() const;
};
struct table {
  template <class... Any> table(Any &&...);
  size_type num_rows() const, num_columns() const;
  table_view view() const;
  column &get_column(size_type index);
  operator table_view() const;
};

// What follows the count is a mask, a stream and a memory resource.
#define __ALLOCLINT_MAKE_COLUMN(kind) template <class... Rest> std::unique_ptr<column> make_##kind##_column(data_type type, size_type size, Rest &&...);
__ALLOCLINT_MAKE_COLUMN(numeric) __ALLOCLINT_MAKE_COLUMN(fixed_width) __ALLOCLINT_MAKE_COLUMN(fixed_point)
__ALLOCLINT_MAKE_COLUMN(timestamp) __ALLOCLINT_MAKE_COLUMN(duration)
std::unique_ptr<column> make_empty_column(data_type), make_empty_column(type_id);

namespace detail {
constexpr size_type warp_size = 32;
struct grid_1d {
  const thread_index_type num_threads_per_block, num_blocks;
  grid_1d(thread_index_type elements, thread_index_type threads_per_block, thread_index_type elements_per_thread = 1);
  template <thread_index_type Threads = 0> __device__ static thread_index_type global_thread_id();
  template <thread_index_type Threads = 0> __device__ static thread_index_type grid_stride();
};
} // namespace detail
} // namespace cudf
