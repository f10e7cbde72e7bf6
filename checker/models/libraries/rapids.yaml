library: RMM and RAFT
version: RMM 26.08
namespaces: rmm

classes:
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
