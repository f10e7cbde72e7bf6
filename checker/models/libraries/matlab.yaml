library: MATLAB's MEX interface
version: R2018a

functions:
  - {names: mxMalloc, for: host-memory, sizes: {0: bytes}}
  - {names: mxRealloc, for: host-memory, sizes: {1: bytes}}
  - {names: mxCalloc, for: host-memory, sizes: {0: elements, 1: elements}, element: other-size}
  - names: >-
      mxGet{Scalar,M,N,NumberOfElements,Dimensions,Pr,Data,Doubles,Singles}
      mxGPUGet{Dimensions,NumberOfElements}
    result: {from: parameter}
