// Each buffer grows with the input in a way of its own.
#include <cuda_runtime.h>
#include <stdlib.h>

float *pairs, *bonds, *angles, *history;
short *table;

void allocateAngles(int atoms) {
  int count = atoms * 100;
  cudaMalloc(&angles, count * sizeof(float));
}

void allocatePairs(int atoms) {
  int count = atoms * 400;
  cudaMalloc(&pairs, count * sizeof(float));
}

void allocateBonds(int atoms) {
  int count = atoms * 6;
  cudaMalloc(&bonds, count * sizeof(float));
}

void allocateTable(int types) {
  int count = types * 1000;
  cudaMalloc(&table, count * sizeof(short));
}

void allocateHistory(int atoms) {
  int count = atoms * 5000;
  cudaMalloc(&history, count * sizeof(float));
}

int main(int argc, char **argv) {
  int atoms = atoi(argv[1]);
  allocateAngles(atoms);
  allocatePairs(atoms);
  allocateBonds(atoms);
  allocateTable(atoi(argv[2]));
  if (argc > 3)
    allocateHistory(atoms);
}
