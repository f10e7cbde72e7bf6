library: Thrust
version: 3.0.1
namespaces: thrust
gpu-headers: {cuda: thrust/}

functions:
  - names: thrust::{device_malloc,malloc}
    for: device-memory
    sizes: {first: elements}
    element: result-argument
  - names: thrust::{device_new,get_temporary_buffer}
    for: device-memory
    sizes: {last: elements}
    element: function-argument
  - {names: "thrust::{raw_pointer_cast,device_pointer_cast}", does: pass}
  # These count in the type of their argument.
  - names: thrust::{fill_n,for_each_n,uninitialized_fill_n,uninitialized_copy_n}
    for: indexing
    edition: 2
    sizes: {first: elements}
  - names: thrust::{copy_n,generate_n}
    does: transform
    for: indexing
    edition: 2
    sizes: {first: elements}
  - names: thrust::make_counting_iterator
    does: make
    for: indexing
    edition: 2
    sizes: {0: elements}

classes:
  - names: thrust::counting_iterator
    members:
      - {names: constructor, for: indexing, edition: 2, sizes: {0: elements}}
  - names: thrust::host_vector
    members:
      - names: constructor resize reserve assign
        for: host-memory
        sizes: {0: elements}
        element: class-argument
      - names: insert
        arguments: 3
        for: host-memory
        sizes: {1: elements}
        element: class-argument
  - names: thrust::{*vector,vector_base}
    members:
      - names: constructor resize reserve assign
        for: device-memory
        sizes: {0: elements}
        element: class-argument
      - names: insert
        arguments: 3
        for: device-memory
        sizes: {1: elements}
        element: class-argument
  - names: thrust::*allocator*
    members:
      - names: allocate
        for: device-memory
        sizes: {first: elements}
        element: class-argument
  - names: thrust::*resource*
    members:
      - {names: allocate do_allocate, for: device-memory, sizes: {first: elements}, element-bytes: 1}
