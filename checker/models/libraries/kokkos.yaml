library: Kokkos
version: 4.6.01
edition: 1
shared-namespaces: Kokkos
installed-under: /kokkos/core/ /kokkos/containers/ /kokkos/algorithms/
gpu-headers: {cuda: Kokkos_}

# A view may live in any memory space. Its sides follow a label, a view or, for
# one that owns nothing, a pointer.
functions:
  - names: Kokkos::{resize,realloc}
    for: other-gpu-memory
    sizes: {all from 1: side}
  - names: Kokkos::kokkos_{malloc,realloc}
    for: other-gpu-memory
    sizes: {last: bytes}
  # The range is a count or a policy, with or without a label ahead of it.
  - names: Kokkos::parallel_{for,reduce,scan}
    does: parallel-for
    for: indexing
    sizes: {first: elements}
  - names: Kokkos::{TeamThread,TeamVector,ThreadVector}Range
    does: make
    for: indexing
    edition: 2
    sizes: {last: elements}

classes:
  - names: Kokkos::{View,DualView,DynRankView}
    members:
      - {names: constructor, for: other-gpu-memory, sizes: {all from 1: side}}
      - {names: resize realloc, for: other-gpu-memory, sizes: {all: side}}
      - {names: size span, does: element-count, result: {means: length}}
      - {names: extent, does: side, result: {means: length}}
      - {names: stride, does: side, result: {means: stride}}
      - {names: data subscript, does: access}
  # It converts its ends to its index_type, which is unsigned on a GPU.
  - names: Kokkos::RangePolicy
    kind: shape
    members:
      - {names: constructor, for: indexing, edition: 2, sizes: {last: elements}}
  - names: Kokkos::TeamPolicy
    members:
      - {names: constructor, for: indexing, edition: 2, sizes: {first: rows}}
