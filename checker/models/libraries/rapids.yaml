library: RMM and RAFT
version: "26.08"
namespaces: rmm
shared-namespaces: raft
gpu-headers: {cuda: rmm/ raft/}

# RAFT multiplies the sides in the index_type of what it makes.
functions:
  - names: raft::make_device_{vector,matrix}
    for: device-memory
    edition: 1
    sizes: {all from 1: side}
    element: function-argument
  - names: raft::make_{managed,pinned}_{vector,matrix}
    for: other-gpu-memory
    edition: 1
    sizes: {all from 1: side}
    element: function-argument
  - names: raft::make_host_{vector,matrix}
    for: host-memory
    edition: 1
    sizes: {all: side}
    element: function-argument
  - names: raft::make_extents
    for: other-gpu-memory
    edition: 1
    sizes: {all: side}
  - names: raft::make_{device,host,managed,pinned}_{vector,matrix}_view
    for: indexing
    edition: 2
    sizes: {all from 1: side}
  - names: raft::{copy,copy_async,update_device,update_host}
    for: gpu-copy
    edition: 1
    sizes: {2: elements}
    element: function-argument
  - {names: "raft::{ceildiv,div_rounding_up_safe,div_rounding_up_unsafe}", does: ceil-div}

classes:
  - names: raft::md{array,span}
    members:
      - {names: size, does: element-count, result: {means: length}}
      - {names: extent, does: side, result: {means: length}}
      - {names: data_handle subscript, does: access}
  - names: rmm::pool_memory_resource
    members:
      - {names: constructor, for: device-memory, sizes: {first: bytes}}
  - names: rmm::device_buffer
    members:
      - names: constructor resize reserve
        for: device-memory
        sizes: {first: elements}
        element-bytes: 1
  - names: rmm::*vector
    members:
      - names: constructor resize reserve
        for: device-memory
        sizes: {0: elements}
        element: class-argument
  - names: rmm::*allocator*
    members:
      - names: allocate
        for: device-memory
        sizes: {first: elements}
        element: class-argument
  # A reference to a resource is one of libcu++'s classes.
  - names: rmm::* cuda::*
    members:
      - names: allocate allocate_sync allocate_async do_allocate
        for: device-memory
        sizes: {first: elements}
        element-bytes: 1
