# The cases, and what is expected of each. -DCASES=a;b selects some of them.
# A file of cases/ is written with support/Harness.h, and a folder of programs/
# with support/Elements.h.
#
# FINDS     the checks that report it
# ORIGINAL  the requests it makes as written, as regular expressions; FREE is
#           what cudaMemGetInfo reported
# OUTCOME   how it then ends on a GPU
# FIXED     the requests once fixed, when it must end "verified"; without this,
#           --fix must leave the case as it is
macro(integration_case name)
  cmake_parse_arguments(${name} "" OUTCOME "FINDS;ORIGINAL;FIXED" ${ARGN})
  list(APPEND known_cases ${name})
endmacro()

integration_case(lattice_29
  FINDS cuda-alloc-size-overflow
  ORIGINAL "cudaMalloc 18446744067665682432"
  OUTCOME cudaErrorMemoryAllocation
  FIXED "cudaMalloc 11136000000")
integration_case(lattice_15
  ORIGINAL "cudaMalloc 5760000000"
  OUTCOME verified)
integration_case(malloc3d_width
  FINDS cuda-alloc-size-overflow
  ORIGINAL "cudaMalloc3D 18446744069444117024 x 2 x 1"
  OUTCOME cudaErrorMemoryAllocation
  FIXED "cudaMalloc3D 4324500000 x 2 x 1")
integration_case(malloc3d_height
  FINDS cuda-alloc-size-overflow
  ORIGINAL "cudaMalloc3D 512 x 18446744073702540025 x 1"
  OUTCOME cudaErrorMemoryAllocation
  FIXED "cudaMalloc3D 512 x 9765625 x 1")
integration_case(pitched
  FINDS cuda-alloc-size-overflow
  ORIGINAL "cudaMallocPitch 18446744069513617024 x 2"
  OUTCOME cudaErrorMemoryAllocation
  FIXED "cudaMallocPitch 4394000000 x 2")
integration_case(managed
  FINDS cuda-alloc-size-overflow
  ORIGINAL "cudaMallocManaged 0"
  OUTCOME "null pointer"
  FIXED "cudaMallocManaged 4294967296")
integration_case(pinned
  FINDS cuda-alloc-size-overflow
  ORIGINAL "cudaMallocHost 18446744071902904320"
  OUTCOME cudaErrorMemoryAllocation
  FIXED "cudaMallocHost 2488320000")
integration_case(stream_ordered
  FINDS cuda-alloc-size-overflow
  ORIGINAL "cudaMallocAsync 18446744069520377024"
  OUTCOME cudaErrorMemoryAllocation
  FIXED "cudaMallocAsync 4400760000")
integration_case(driver
  FINDS cuda-alloc-size-overflow
  ORIGINAL "cuMemAlloc 18446744072560312320"
  OUTCOME CUDA_ERROR_OUT_OF_MEMORY
  FIXED "cuMemAlloc 3145728000")
integration_case(unsigned_wrap
  FINDS cuda-alloc-size-overflow
  ORIGINAL "cudaMalloc 115976704"
  OUTCOME "cudaErrorIllegalAddress, context lost"
  FIXED "cudaMalloc 4410944000")
integration_case(int_byte_count
  FINDS cuda-alloc-size-overflow
  ORIGINAL "cudaMalloc 18446744072214584320"
  OUTCOME cudaErrorMemoryAllocation
  FIXED "cudaMalloc 2800000000")
integration_case(wrapper
  FINDS cuda-alloc-size-overflow
  ORIGINAL "cudaMalloc 18446744069513617024"
  OUTCOME cudaErrorMemoryAllocation
  FIXED "cudaMalloc 4394000000")
integration_case(thrust_vector
  FINDS cuda-alloc-size-overflow
  ORIGINAL "cudaMalloc 18446744071611584320"
  OUTCOME std::bad_alloc
  FIXED "cudaMalloc 2197000000")
integration_case(round_trip
  FINDS cuda-alloc-size-overflow cuda-copy-size-overflow cuda-host-size-overflow
  ORIGINAL "malloc 18446744069513617024" "malloc 18446744069513617024"
  OUTCOME "malloc returned null"
  FIXED "malloc 4394000000" "malloc 4394000000" "cudaMalloc 4394000000"
    "cudaMemcpy 4394000000" "cudaMemset 4394000000" "cudaMemcpy 4394000000")
integration_case(all_free_memory
  FINDS cuda-alloc-all-free-memory
  ORIGINAL "cudaMalloc FREE"
  OUTCOME cudaErrorMemoryAllocation)
integration_case(step_down
  ORIGINAL "cudaMalloc FREE(, cudaMalloc [0-9]+)+"
  OUTCOME verified)

# A folder of programs/, with its arguments for a small size, one past 2^31
# elements and one past 2^32. As written it must work only at the first, and
# after --fix --whole-program at all three.
macro(integration_program name)
  set(${name}_SIZES ${ARGN})
  list(APPEND known_programs ${name})
endmacro()

integration_program(flat "1000003" "2200000003" "4400000003")
integration_program(grid_stride "1001 999" "47001 47003" "66001 66003")
integration_program(image "1001 999" "47001 47003" "66001 66003")
integration_program(volume "101 103 107" "1501 1201 1203" "2001 1501 1503")
integration_program(batched "101 103 107" "1001 1003 2201" "1001 1003 4401")

# A folder of measured/, whose instrumented copy runs at two SIZES. N stands for
# the size.
#
# BUFFERS   the most bytes that it holds from cudaMalloc
# PEAKS     "FILE: EXPRESSION is VALUE", for the greatest value of a site
# LIMIT     the largest size at which nothing overflows
# OVERFLOW  a size past that, and all that it must print on standard error there
macro(integration_measured name)
  cmake_parse_arguments(${name} "" "BUFFERS;LIMIT" "SIZES;PEAKS;OVERFLOW" ${ARGN})
  list(APPEND known_measured ${name})
endmacro()

integration_measured(several_files SIZES 1000 3000 LIMIT 46340
  BUFFERS "6 * N * N"
  PEAKS "paint.cu: (y) * (side) + (x) is N * N - 1"
    "mirror.cu: (row) * (side) is (N / 2 - 1) * N"
    "mirror.cu: row * side + x is N * N / 2 - 1"
    "sum.c: (i) * (side) + (i) is (N / 2 - 1) * (N + 1)")
integration_measured(stride_loop SIZES 1000003 8000009 LIMIT 715827882
  BUFFERS "12 * N + 8"
  PEAKS "main.cu: 3 * i + axis is 3 * N - 1"
    "main.cu: i += stride is N - 1 + 64 * 1024")
integration_measured(overflow SIZES 1000 4000 LIMIT 32768
  BUFFERS "65536 * N"
  PEAKS "main.cu: row * pitch is 65536 * (N - 1)"
  OVERFLOW 32769
    "alloclint: overflow at main.cu:8: 'row * pitch' is 32768 * 65536 = 2147483648, past 2147483647"
    "error: cudaErrorIllegalAddress")
integration_measured(lifecycle SIZES 100003 400009 LIMIT 357913942
  BUFFERS "44 * N"
  PEAKS "main.cu: i * 2 is 2 * (N - 1)" "main.cu: i * 3 is 3 * (N - 1)"
    "main.cu: i * 4 is 4 * (N - 1)" "main.cu: i * 5 is 5 * (N - 1)"
    "main.cu: i * 6 is 6 * (N - 1)")
integration_measured(functor SIZES 100003 800011 LIMIT 268435456
  BUFFERS 0
  PEAKS "main.cu: i * step is 8 * (N - 1)")
integration_measured(extension SIZES 10000 80000 LIMIT 10737418
  BUFFERS 0
  PEAKS "rows.cu: row * columns + column is 200 * N - 1")

file(GLOB case_files RELATIVE "${CMAKE_CURRENT_LIST_DIR}/cases"
  "${CMAKE_CURRENT_LIST_DIR}/cases/*.cu")
list(TRANSFORM case_files REPLACE "[.]cu$" "")
set(known ${known_cases} ${known_programs} ${known_measured})
foreach(name IN LISTS case_files CASES)
  if(NOT name IN_LIST known)
    message(FATAL_ERROR "Cases.cmake has no case '${name}'")
  endif()
endforeach()
if(NOT CASES)
  set(CASES ${known})
endif()
set(SELECTED ${CASES})
set(PROGRAMS ${CASES})
set(MEASURED ${CASES})
list(REMOVE_ITEM PROGRAMS ${known_cases} ${known_measured})
list(REMOVE_ITEM MEASURED ${known_cases} ${known_programs})
list(REMOVE_ITEM CASES ${known_programs} ${known_measured})
