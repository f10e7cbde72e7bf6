library: cuDNN
version: "9.19"
edition: 2

functions:
  # Sides and strides are int.
  - {names: "cudnnSet{Tensor,Filter}4dDescriptor", for: indexing, sizes: {all from 3: rows}}
  - names: cudnnSetTensor4dDescriptorEx
    for: indexing
    sizes: {6: elements, 7: elements, 8: elements, 9: elements, all from 2: rows}
  - {names: cudnnSetTensorNdDescriptor, for: indexing, sizes: {3: rows, 4: elements}}
  - {names: cudnnSetTensorNdDescriptorEx cudnnSetFilterNdDescriptor, for: indexing, sizes: {4: rows}}
  - {names: cudnnSetRNNDataDescriptor, for: indexing, sizes: {all from 3: rows}, bits: 32}

  # The only integers of these are the sizes of their work spaces.
  - names: >-
      cudnnConvolution{Forward,BackwardData,BackwardFilter,BiasActivationForward}
      cudnnBatchNormalization{ForwardTrainingEx,BackwardEx}
      cudnnDropout{Forward,Backward} cudnnRNN{Forward,BackwardData_v8,BackwardWeights_v8}
      cudnnReduceTensor cudnnCTCLoss{,_v8}
    for: indexing
    sizes: {all from 1: bytes}
    bits: 64
  - {names: "cudnnFindConvolution{Forward,BackwardData,BackwardFilter}AlgorithmEx", for: indexing, sizes: {12: bytes}, bits: 64}
  - {names: "cudnn{Set,Restore}DropoutDescriptor", for: indexing, sizes: {4: bytes}, bits: 64}
