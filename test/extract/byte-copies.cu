// RUN: %describe | %expect
#include <stdio.h>
#include <string.h>
__host__ __device__ void show(long long);

__constant__ int width = 1;
__constant__ int table[2];
struct Shape { int rows; };
__constant__ Shape shape;
struct Job { int count; };

void upload() {
  int host = 2, entries[2] = {3, 4};
  cudaMemcpyToSymbol(width, &host, sizeof host);
  cudaMemcpyToSymbol(table, entries, sizeof entries);
  Shape local = {5};
  cudaMemcpyToSymbol(shape, &local, sizeof local);
  Job job = {6}, *device;
  cudaMalloc((void **)&device, sizeof job);
  cudaMemcpy(device, &job, sizeof job, 0);
  cudaFree(device);
}

__global__ void kernel(const Job *job, int i) {
  show(width); // IS: 1|2
  show(table[i]); // IS: 3|4
  show(shape.rows); // IS: 5
  show(job->count); // IS: 6
}

struct AsWords { int a, b; }; // IS: raw AsWords
struct Inner { int a; }; // IS: raw Inner
struct Saved { Inner inner; }; // IS: raw Saved
struct Loaded { int a; }; // IS: raw Loaded
struct Mapped { int a; }; // IS: raw Mapped
struct Cleared { int a; };
struct Allocated { int a; };
__constant__ int words[2];

void raw(FILE *file, const Saved *saved, char *bytes, Cleared *cleared) {
  AsWords pair = {1, 2};
  cudaMemcpyToSymbol(words, &pair, sizeof pair);
  fwrite(saved, sizeof *saved, 1, file);
  Loaded loaded;
  fread(&loaded, sizeof loaded, 1, file);
  ((Mapped *)bytes)->a = 1;
  memset(cleared, 0, sizeof *cleared);
  Allocated *allocated = (Allocated *)malloc(sizeof(Allocated));
  free(allocated);
}
