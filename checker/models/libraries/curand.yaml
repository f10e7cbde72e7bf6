library: cuRAND and hipRAND
version: cuRAND 10.4
edition: 2
twins: {curand: hiprand}

functions:
  - names: curandGenerate{,LongLong} curandGenerate{Poisson,Binomial}{,Method} curandGenerate{Uniform,Normal,LogNormal}{,Double}
    for: indexing
    sizes: {2: elements}
  - names: curandSetGeneratorOffset
    for: indexing
    sizes: {1: elements}
