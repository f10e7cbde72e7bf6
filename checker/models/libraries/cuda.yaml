library: CUDA runtime and driver, and HIP
version: CUDA 13.0, HIP 6.3
namespaces: cooperative_groups nvcuda
# libcu++. Its containers and functions are in standard.yaml.
shared-namespaces: cuda
gpu-headers:
  cuda: cuda.h cuda_runtime cuda_fp cuda_bf cuda/std/ cooperative_groups cudnn.h curand cusolver nccl.h
  hip: hip/
gpu-prefixes: {cuda: cuda cudnn cuMem cuMemcpy cuMemset cuCtx cuArray, hip: hip}
twins: {cudaDevAttr: hipDeviceAttribute, cuda: hip, cu: hip, CUDA_: HIP_, make_cuda: make_hip}

# The headers choose a version of a function, or its stream, with a macro.
renamed:
  - {prefix: cu, declared: _ptds}
  - {prefix: cu, declared: _ptsz}
  - {prefix: cu, declared: _v2}
  - {prefix: cuTexRef, declared: _v3}
  - {prefix: hip, declared: _spt}
  - {prefix: hip, declared: _v2}
  - {prefix: hip, declared: R0600}

functions:
  # Allocation
  - names: cudaMalloc cuMemAlloc cuMemAlloc_v2
    for: device-memory
    sizes: {1: bytes}
    marks-gpu: true
  - names: >-
      cudaMallocAsync cudaMallocFromPoolAsync cuMemAllocAsync cuMemAllocFromPoolAsync cuMemCreate
      hipExtMallocWithFlags
    for: device-memory
    sizes: {1: bytes}
  - names: >-
      cudaMallocManaged cudaMallocHost cudaHostAlloc cudaHostRegister cudaMemPoolTrimTo
      cuMemAllocManaged cuMemAllocHost cuMemHostAlloc cuMemHostRegister cuMemAddressReserve
      cuMemAddressFree cuMemUnmap cuMemSetAccess cuMemPoolTrimTo hipHostMalloc hipExtHostAlloc
    for: other-gpu-memory
    sizes: {1: bytes}
  # The device's heap, pools, and memory that is imported or mapped
  - names: >-
      cudaDeviceSetLimit cudaThreadSetLimit cuCtxSetLimit {cuda,cu}MemPoolCreate cuMulticastCreate
      {cuda,cu}ImportExternalMemory
    edition: 1
    for: other-gpu-memory
    sizes: {1: bytes}
  - names: "{cuda,cu}ExternalMemoryGetMappedBuffer cuMemGetHandleForAddressRange"
    edition: 1
    for: other-gpu-memory
    sizes: {2: bytes}
  - names: cudaExternalMemoryGetMappedMipmappedArray
    edition: 1
    for: other-gpu-memory
    sizes: {2: elements}
  - names: cuMemMap
    for: other-gpu-memory
    sizes: {1: bytes, 2: bytes}
  - names: cudaMallocPitch cuMemAllocPitch
    for: device-memory
    sizes: {2: row-bytes, 3: rows}
  - names: cudaMallocArray
    for: device-memory
    sizes: {2: elements, 3: rows}
  - names: cudaMalloc3D
    for: device-memory
    sizes: {1: row-bytes}
  - names: cudaMalloc3DArray cudaMallocMipmappedArray
    for: device-memory
    sizes: {2: elements}
  - names: cuArrayCreate cuArray3DCreate cuMipmappedArrayCreate
    for: device-memory
    sizes: {1: elements}
  - names: cudaGraphAddMemAllocNode cuGraphAddMemAllocNode
    for: device-memory
    sizes: {4: bytes}
  - names: cuMulticastBindMem
    for: other-gpu-memory
    sizes: {1: bytes, 3: bytes, 4: bytes}
  - names: cuMulticastBindAddr
    for: other-gpu-memory
    sizes: {1: bytes, 3: bytes}
  - names: cuMulticastUnbind
    edition: 1
    for: other-gpu-memory
    sizes: {2: bytes, 3: bytes}
  # One structure describes a node of any kind: an allocation, a copy or a fill.
  - names: cudaGraphAddNode cuGraphAddNode
    edition: 1
    for: other-gpu-memory
    sizes: {5: elements}

  # Copies and fills
  - names: >-
      cudaMemcpy{,Async} cudaMemset{,Async} cudaStreamAttachMemAsync cudaMemcpyBatchAsync
      cuMemcpy{,HtoD,DtoH,DtoD}{,Async} cuMemcpyBatchAsync cuMemsetD8{,Async} hipMemcpyWithStream
      cuStreamAttachMemAsync
    for: gpu-copy
    sizes: {2: bytes}
  - names: cuMemsetD16{,Async}
    for: gpu-copy
    sizes: {2: elements}
    element-bytes: 2
  - names: cuMemsetD32{,Async}
    for: gpu-copy
    sizes: {2: elements}
    element-bytes: 4
  - names: cudaMemcpyPeer{,Async} cuMemcpyPeer{,Async} {cuda,cu}MemRangeGetAttribute
    for: gpu-copy
    sizes: {4: bytes}
  - names: "{cuda,cu}MemRangeGetAttributes"
    edition: 1
    for: gpu-copy
    sizes: {5: bytes}
  - names: cuMemcpyAtoA
    for: gpu-copy
    sizes: {1: bytes, 3: bytes, 4: bytes}
  - names: cudaMemcpyToArray{,Async}
    for: gpu-copy
    sizes: {1: row-bytes, 2: rows, 4: bytes}
  - names: cudaMemcpyFromArray{,Async}
    for: gpu-copy
    sizes: {2: row-bytes, 3: rows, 4: bytes}
  - names: cudaMemcpyArrayToArray
    for: gpu-copy
    sizes: {1: row-bytes, 2: rows, 4: row-bytes, 5: rows, 6: bytes}
  - names: cudaMemcpy{To,From}Symbol{,Async}
    for: gpu-copy
    sizes: {2: bytes, 3: bytes}
  - names: cudaMemcpy2D{,Async}
    for: gpu-copy
    sizes: {1: row-bytes, 3: row-bytes, 4: row-bytes, 5: rows}
  - names: cudaMemcpy2DToArray{,Async}
    for: gpu-copy
    sizes: {1: row-bytes, 2: rows, 4: row-bytes, 5: row-bytes, 6: rows}
  - names: cudaMemcpy2DFromArray{,Async}
    for: gpu-copy
    sizes: {1: row-bytes, 3: row-bytes, 4: rows, 5: row-bytes, 6: rows}
  - names: cudaMemcpy2DArrayToArray
    for: gpu-copy
    sizes: {1: row-bytes, 2: rows, 4: row-bytes, 5: rows, 6: row-bytes, 7: rows}
  - names: cudaGraphAddMemcpyNode1D
    for: gpu-copy
    sizes: {6: bytes}
  # The width is in elements if an array takes part, so no element size is stated.
  - names: cudaMemcpy3D{,Peer}{,Async}
    for: gpu-copy
    sizes: {0: elements}
  - names: >-
      {cuda,cu}Memcpy3DBatchAsync cudaGraphMem{cpy,set}NodeSetParams cuGraphMem{cpy,set}NodeSetParams
      hipDrvGraphMemcpyNodeSetParams
    for: gpu-copy
    sizes: {1: elements}
  - names: >-
      cuMemcpy{2D,3D,3DPeer}{,Async} cuMemcpy2DUnaligned
      hipMemcpyParam2D{,Async} hipDrvMemcpy2DUnaligned hipDrvMemcpy3D{,Async}
    for: gpu-copy
    sizes: {0: row-bytes}
  - names: cudaMemset2D{,Async} cuMemsetD2D8{,Async}
    for: gpu-copy
    sizes: {1: row-bytes, 3: row-bytes, 4: rows}
  - names: cuMemsetD2D{16,32}{,Async}
    for: gpu-copy
    sizes: {1: row-bytes, 3: elements, 4: rows}
  - names: cudaMemset3D{,Async}
    for: gpu-copy
    sizes: {2: row-bytes}
  - names: >-
      {cuda,cu}MemPrefetchAsync {cuda,cu}MemAdvise
      {cuda,cu}Mem{Prefetch,Discard,DiscardAndPrefetch}BatchAsync
    for: gpu-copy
    sizes: {1: bytes}
  - names: cuMemcpyDtoA cuMemcpyHtoA{,Async}
    for: gpu-copy
    sizes: {1: bytes, 3: bytes}
  - names: cuMemcpyAtoD cuMemcpyAtoH{,Async}
    for: gpu-copy
    sizes: {2: bytes, 3: bytes}
  - names: cudaGraphMemcpyNodeSetParams1D
    for: gpu-copy
    sizes: {3: bytes}
  - names: cudaGraphAddMemcpyNode{To,From}Symbol
    for: gpu-copy
    sizes: {6: bytes, 7: bytes}
  - names: cudaGraphMemcpyNodeSetParams{To,From}Symbol
    for: gpu-copy
    sizes: {3: bytes, 4: bytes}
  - names: cudaGraphExecMemcpyNodeSetParams1D
    for: gpu-copy
    sizes: {4: bytes}
  - names: cudaGraphExecMemcpyNodeSetParams{To,From}Symbol
    for: gpu-copy
    sizes: {4: bytes, 5: bytes}
  - names: "{cuda,cu,hipDrv}GraphAddMem{cpy,set}Node"
    for: gpu-copy
    sizes: {4: elements}
  - names: "{cuda,cu,hipDrv}GraphExecMem{cpy,set}NodeSetParams"
    edition: 1
    for: gpu-copy
    sizes: {2: elements}

  # A texture or surface views a buffer, as a copy does, and must not outgrow it.
  - names: cudaCreateTextureObject cuTexObjectCreate
    edition: 1
    for: gpu-copy
    sizes: {1: elements, 3: elements}
  - names: cudaCreateSurfaceObject cuSurfObjectCreate
    edition: 1
    for: gpu-copy
    sizes: {1: elements}
  - names: cuTexRefSetAddress
    edition: 1
    for: gpu-copy
    sizes: {3: bytes}
  - names: cuTexRefSetAddress2D
    edition: 1
    for: gpu-copy
    sizes: {1: elements, 3: row-bytes}
  - names: cudaBindTexture
    edition: 1
    for: gpu-copy
    sizes: {first from 3: bytes}
  - names: cudaBindTexture2D
    edition: 1
    for: gpu-copy
    sizes: {last: row-bytes, first from 3: elements, all from 3: rows}

  # Launches
  - names: cudaLaunchKernel cudaLaunchCooperativeKernel hipExtLaunchKernel
    does: launch
    for: shared-memory
    sizes: {4: bytes}
  - names: >-
      cudaLaunchKernelEx{,C} cuLaunch{,Cooperative}Kernel hipModuleLaunchKernel
      hipLaunchKernelGGL
    does: launch
  - names: cudaFree{,Async,Host} hipHostFree cudaFunc{Get,Set}*
    does: ignore

  # What HIP's hipThreadIdx_x and its kin expand to.
  - {names: __hip_get_thread_idx_* __ockl_get_local_id, result: {means: thread-index}}
  - {names: __hip_get_block_idx_* __ockl_get_group_id, result: {means: block-index}}
  - {names: __hip_get_block_dim_* __ockl_get_local_size, result: {means: block-size}}
  - {names: __hip_get_grid_dim_* __ockl_get_num_groups, result: {means: grid-size}}

  # Properties. The limits are far above those of any GPU. They spare a product
  # such as `multiProcessorCount * 32` from being reported.
  - names: cudaMemGetInfo cuMemGetInfo
    outputs:
      0: {min: 0, max: 0x1000000000000, means: free-memory, from: hardware}
      1: {min: 0, max: 0x1000000000000, means: total-memory, from: hardware}
  - names: cuDeviceTotalMem
    outputs:
      0: {min: 0, max: 0x1000000000000, means: total-memory, from: hardware}
  - names: cudaGetDeviceCount cuDeviceGetCount
    outputs:
      0: {min: 0, max: 4096, from: hardware}
  - names: "{cuda,cu}OccupancyMaxActiveBlocks*"
    outputs:
      0: {min: 0, max: 128, from: hardware}
  - names: "{cuda,cu}OccupancyMaxPotentialBlockSize*"
    outputs:
      0: {min: 0, max: 131072, from: hardware}
      1: {min: 0, max: 1024, from: hardware}
  - names: cudaDeviceGetLimit
    outputs:
      0: {from: hardware}
  - names: cudaDeviceGetAttribute cuDeviceGetAttribute
    does: attribute
    source: 1
    outputs:
      0: {from: hardware}

  - names: >-
      make_cuda{Extent,Pos,PitchedPtr}
      make_{int,uint,long,ulong,longlong,ulonglong,short,ushort}{1,2,3,4}
    does: make
  - names: umin llmin ullmin
    does: min
  - names: umax llmax ullmax
    does: max
  - {names: __mul24 __umul24, does: multiply-24}
  - {names: "__shfl{,_up,_down,_xor}{,_sync}", does: shuffle}
  - {names: "__ld{g,ca,cg,cs,cv,lu}", does: pass}
  - {names: "atomicAdd{,_block,_system}", does: atomic-add}
  - {names: "atomicSub{,_block,_system}", does: atomic-subtract}
  - {names: "atomic{Exch,Min,Max,CAS}{,_block,_system}", does: atomic-store}
  - {names: "__{float,double}2{int,uint,ll,ull}_r{n,z,u,d}", does: round}
  - names: __clz __clzll __ffs __ffsll __popc __popcll
    result: {min: 0, max: 64}
  - names: cuda::ceil_div
    does: ceil-div

classes:
  - names: cudaExtent
    kind: record
    loose: extent
  - names: cudaPos cudaPitchedPtr
    kind: record
    loose: position
  - names: >-
      dim3 {int,uint,long,ulong,longlong,ulonglong,short,ushort}{1,2,3,4}
      cudaMemcpy3D* cudaMemsetParams* cudaMemAllocNodeParams* CUDA_MEMCPY* CUDA_*DESCRIPTOR*
      cudaLaunchConfig*
      cudaResource{,View}Desc cudaMemPoolProps cudaOffset3D cudaGraphNodeParams cudaMemcpyNodeParams
      cudaExternalMemory{Handle,Buffer,MipmappedArray}Desc CUDA_EXTERNAL_MEMORY_{HANDLE,BUFFER}_DESC*
      CUDA_RESOURCE_{,VIEW_}DESC* CUDA_MEMSET_NODE_PARAMS* CUDA_MEM_ALLOC_NODE_PARAMS*
      CU{memPoolProps,multicastObjectProp,offset3D,extent3D,memcpy3DOperand,graphNodeParams}*
      hip_Memcpy2D
    kind: record
  - names: CUdeviceptr CUdeviceptr_v2
    kind: address
  - names: cudaDeviceProp hipDeviceProp_t* cudaFuncAttributes
    fields:
      - {names: multiProcessorCount numRegs, min: 1, max: 1024, from: hardware}
      - {names: maxThreadsPerMultiProcessor, min: 1, max: 4096, from: hardware}
      - {names: major minor, min: 0, max: 128, from: hardware}
      - {names: warpSize, min: 1, max: 64, from: hardware}
      - {names: maxThreadsPerBlock maxThreadsDim, min: 1, max: 2048, from: hardware}
      - {names: maxGridSize, min: 1, max: 0x7fffffff, from: hardware}
      - {names: maxBlocksPerMultiProcessor, min: 1, max: 128, from: hardware}
      - {names: sharedMemPer* regsPer* sharedSizeBytes totalConstMem, min: 1, max: 0x400000, from: hardware}
      - {names: "*Alignment", min: 1, max: 4096, from: hardware}
      - {names: totalGlobalMem, min: 1, max: 0x1000000000000, means: total-memory, from: hardware}
      - {names: "*", from: hardware}
  - names: cooperative_groups::grid_group
    members:
      - {names: thread_rank, does: grid-rank}
      - {names: size num_threads, does: grid-size}
  - names: cooperative_groups::{*thread_block*,coalesced_group}
    members:
      - {names: thread_rank meta_group_rank, result: {min: 0, max: 1023, from: hardware}}
      - {names: size num_threads meta_group_size, result: {min: 1, max: 1024, from: hardware}}
      - {names: thread_index, result: {means: thread-index}}
      - {names: group_index, result: {means: block-index}}
      - {names: group_dim dim_threads, result: {means: block-size}}

# The fields of the records that are sizes, and what each counts.
descriptor-fields:
  bytesize maxSize size sizeInBytes offset: bytes
  "{h,H}eight {d,D}epth y z ysize layerHeight {src,dst}{Y,Z,Height}": rows
  "*{p,P}itch *InBytes": row-bytes
  "{w,W}idth x": width
  xsize rowLength: elements

variables:
  - {names: threadIdx, means: thread-index}
  - {names: blockIdx, means: block-index}
  - {names: blockDim, means: block-size}
  - {names: gridDim, means: grid-size}
  - {names: warpSize, min: 1, max: 64, from: hardware}
  # The properties that cudaDeviceGetAttribute reports.
  - names: >-
      cudaDevAttrMulti{P,p}rocessorCount CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT
      cudaDevAttr{ComputeCapability,MaxBlocksPer}* CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY*
    min: 0
    max: 1024
    from: hardware
  - names: >-
      cudaDevAttr*{SharedMemory,Registers,ConstantMemory}*
      CU_DEVICE_ATTRIBUTE_*{SHARED_MEMORY,REGISTERS,CONSTANT_MEMORY}*
    min: 0
    max: 0x400000
    from: hardware
  - names: cudaDevAttr{*Count,*Warp*,*Threads*,*BlockDim*} CU_DEVICE_ATTRIBUTE_*{COUNT,WARP*,THREADS*}
    min: 0
    max: 4096
    from: hardware
