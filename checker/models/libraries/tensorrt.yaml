library: TensorRT
version: 11.1, and setMaxWorkspaceSize of earlier releases
edition: 1
shared-namespaces: nvinfer1
gpu-headers: {cuda: NvInfer}

classes:
  # TensorRT allocates what a plugin asks for.
  - names: nvinfer1::IPlugin*
    members:
      - {names: getWorkspaceSize, for: device-memory, sizes: {result: bytes}}
  - names: nvinfer1::IBuilder{,Config}
    members:
      - {names: setMaxWorkspaceSize, for: other-gpu-memory, sizes: {0: bytes}}
      - {names: setMemoryPoolLimit, for: other-gpu-memory, sizes: {1: bytes}}
  - names: nvinfer1::ICudaEngine
    members:
      - {names: "setWeightStreamingBudget{,V2}", for: other-gpu-memory, sizes: {0: bytes}}
  - names: nvinfer1::IExecutionContext
    members:
      - {names: setDeviceMemoryV2, for: gpu-copy, sizes: {1: bytes}}
  - names: nvinfer1::IGpu{,Async}Allocator
    members:
      - {names: "allocate{,Async}", for: device-memory, sizes: {0: bytes}}
      - {names: reallocate, for: device-memory, sizes: {2: bytes}}
