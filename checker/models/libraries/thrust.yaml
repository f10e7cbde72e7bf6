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

classes:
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
