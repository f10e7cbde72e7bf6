library: CUB and hipCUB
version: 3.0.1
namespaces: cub hipcub
gpu-headers: {cuda: cub/, hip: hipcub/}
twins: {cub: hipcub}

# Many algorithms deduce the type of `num_items`, and index in that type. It
# follows the scratch buffer, the scratch size and the iterators.
classes:
  - names: cub::CachingDeviceAllocator
    members:
      - names: DeviceAllocate
        for: device-memory
        sizes: {first from 1: elements}
        element-bytes: 1
  # These take an initial value or the histogram's levels ahead of the count.
  - names: cub::DeviceScan
    members:
      - {names: ExclusiveScan InclusiveScanInit, for: indexing, sizes: {first from 6: elements}}
      - {names: ExclusiveScanByKey, for: indexing, sizes: {7: elements}}
  - names: cub::DeviceHistogram
    members:
      - {names: HistogramEven, for: indexing, sizes: {7: elements}}
      - {names: HistogramRange, for: indexing, sizes: {6: elements}}
      - {names: MultiHistogramEven, for: indexing, edition: 2, sizes: {7: elements}}
      - {names: MultiHistogramRange, for: indexing, edition: 2, sizes: {6: elements}}
  - names: cub::DeviceMerge
    members:
      - {names: "*", for: indexing, edition: 2, sizes: {all from 2: elements}}
  # Some of these have a form without the scratch buffer.
  - names: cub::Device{Copy,Memcpy,For,Transform}
    members:
      - {names: "*", for: indexing, edition: 2, sizes: {last: elements}}
  - names: cub::DeviceSegmentedReduce
    members:
      - {names: "*", for: indexing, sizes: {first from 2: rows}}
  - names: >-
      cub::Device{Reduce,Scan,Select,Partition,RunLengthEncode,AdjacentDifference}
      cub::Device{Radix,Merge,Segmented,SegmentedRadix}Sort
    members:
      - {names: "*", for: indexing, sizes: {first from 2: elements}}
