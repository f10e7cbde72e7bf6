library: CUTLASS and CuTe
version: 4.3.5
edition: 2
shared-namespaces: cute
gpu-headers: {cuda: cutlass/ cute/}

functions:
  # A layout multiplies these by each other, in their own types.
  - names: cute::make_{shape,stride,coord,layout}
    for: indexing
    sizes: {all: elements}
  - {names: cute::get, does: get}
  - names: cutlass::allocate
    for: device-memory
    sizes: {0: elements}
    element: function-argument
  - {names: cutlass::ceil_div, does: ceil-div}
  - {names: cutlass::canonical_lane_idx, result: {min: 0, max: 31}}
  - {names: "cutlass::canonical_warp_idx{,_sync}", result: {min: 0, max: 31}}
  - {names: cutlass::canonical_warp_group_idx, result: {min: 0, max: 7}}

classes:
  - names: cutlass::{DeviceAllocation,allocation}
    members:
      - names: constructor reset reallocate
        for: device-memory
        sizes: {0: elements}
        element: class-argument
      - names: copy_from_host copy_to_host copy_from_device
        for: gpu-copy
        sizes: {1: elements}
        element: class-argument
      - {names: get, does: access}
  - names: cutlass::{GemmCoord,MatrixCoord,RowMajor,ColumnMajor}
    members:
      - {names: constructor, for: indexing, sizes: {all: elements}}
