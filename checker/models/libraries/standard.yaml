# `*::name` is that name in every modelled namespace: Thrust, libcu++ and others
# repeat the standard library's containers and algorithms.
library: C and C++ standard libraries, POSIX and GCC's built-in functions
version: C23, C++23
namespaces: std __gnu_cxx

functions:
  - names: malloc valloc _aligned_malloc _mm_malloc
    for: host-memory
    sizes: {0: bytes}
  - names: realloc aligned_alloc memalign
    for: host-memory
    sizes: {1: bytes}
  - names: posix_memalign
    for: host-memory
    sizes: {2: bytes}
  - names: calloc
    for: host-memory
    sizes: {0: elements, 1: elements}
    element: other-size
  - names: reallocarray
    for: host-memory
    sizes: {1: elements, 2: elements}
  - names: memcpy memmove memset
    for: host-copy
    sizes: {2: bytes}
  - names: std::make_{unique,shared}{,_for_overwrite}
    does: make-pointer
    for: host-memory
    sizes: {first: elements}
    element: array-argument

  - {names: free, does: ignore}

  # Arithmetic
  - {names: "{,*::}{min,fmin,fminf}", does: min}
  - {names: "{,*::}{max,fmax,fmaxf}", does: max}
  - {names: "{,*::}clamp", does: clamp}
  - {names: "*::ceil_div", does: ceil-div}
  - {names: "{,*::}pow{,f}", does: pow}
  - {names: "{,*::}{ceil,floor,trunc,round,lround,llround,rint,lrint,llrint}{,f}", does: round}
  - {names: "{,*::}{abs,labs,llabs,fabs,fabsf} imaxabs", does: abs}
  - {names: "{,*::}{sqrt,cbrt}{,f}", does: sqrt}
  - names: "{,*::}{log,log2,log10}{,f} __builtin_{clz,ctz,popcount}{,l,ll}"
    result: {min: 0, max: 64}
  - names: drand48
    result: {min: 0, max: 1}
  - names: "{,*::}*len *tell* *::{distance,size,ssize}"
    result: {means: length}

  # Containers and algorithms
  - {names: "*::{begin,end,cbegin,cend,data,move,forward,any_cast,get_if}", does: pass}
  - {names: "*::make_*", does: make}
  - {names: "std::get", does: get}
  - {names: "{,*::}swap", does: swap}
  - {names: "*::invoke", does: invoke}
  - {names: "*::{transform,generate,copy} {std,cuda}::{generate_n,copy_n}", does: transform}
  - {names: "*::{partial_sum,inclusive_scan,exclusive_scan,transform_*_scan}", does: scan}
  - {names: "*::{iota,sequence,adjacent_difference,*_scan_by_key,reduce_by_key}", does: compute}
  - {names: "*::{accumulate,reduce,transform_reduce,inner_product}", does: fold}

  # Text and input
  - {names: "std::to_string", does: print}
  - names: >-
      ato{i,l,ll,f} strto{l,ll,ul,ull,f,d,imax,umax} _atoi64 __isoc23_strto{l,ll,ul,ull}
      std::sto{i,l,ll,ul,ull,f,d} boost::lexical_cast
    does: parse
  - names: getenv secure_getenv
    result: {from: environment}
  - names: scanf scanf_s
    does: read
    outputs: {all from 1: {from: stdin}}
  - names: "{f,s}scanf{,_s} std::from_chars"
    does: read
    outputs: {all from 2: {}}
  - names: fread
    does: read
    source: 3
    outputs: {0: {from: file}}
  - names: fgets
    does: read
    source: 2
    outputs: {0: {}}
  - names: read pread
    does: read
    outputs: {1: {from: file}}
  - names: getline
    does: read
    source: 2
    outputs: {0: {}}
  - names: std::getline
    does: read
    outputs: {1: {}}
  - names: getopt getopt_long
    result: {from: argv}
  - names: fopen fopen64 popen fgetc getc mmap
    result: {from: file}

classes:
  - names: std::{vector,valarray}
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
  - names: std::*allocator*
    members:
      - names: allocate
        for: host-memory
        sizes: {first: elements}
        element: class-argument
  - names: std::*resource
    members:
      - {names: allocate do_allocate, for: host-memory, sizes: {first: elements}, element-bytes: 1}

  - {names: "*::*map", kind: container, holds: 1}
  - {names: "*::{*vector*,deque,list,optional,any,variant,atomic,valarray,initializer_list}", kind: container}
  - {names: "*::{*_ptr,*iterator,span,__wrap_iter,reference_wrapper,device_reference}", kind: view}
  - {names: "*::array", kind: array}
  - {names: "*::tuple", kind: tuple}
  - {names: "*::pair", kind: record}
  - {names: "*::function", kind: function}
  - {names: "*::multiplies", kind: multiplies}
  - {names: "*::plus", kind: plus}
  - {names: "std::basic_{ifstream,fstream}", kind: stream, from: file}
  - {names: "std::basic_{istream,iostream,istringstream,stringstream}", kind: stream}
  - names: std::basic_istream
    members:
      - {names: read getline, does: read, outputs: {0: {}}}
  - names: "*::*"
    members:
      - {names: size length, result: {means: length}}
      - {names: push_back, does: append}
      - {names: emplace_back, does: emplace}
      - {names: fetch_add fetch_sub, does: compute}
      - names: at front back data get value load begin end cbegin cend rbegin rend c_str
        does: access

variables:
  - {names: stdin std::cin, from: stdin}
  - {names: optarg, from: argv}
