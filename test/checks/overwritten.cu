// RUN: %check %s
// What is known of an object ends where a call may store to it through a pointer.
#include <gpu.h>
#include <stdio.h>
#include <string.h>

struct Header { int w, h; };
static void fill(int *dims, int n) { dims[0] = n; }
static void pass_on(int *dims, int n) { fill(dims, n); }
static void load(Header *header, FILE *file) { fread(header, sizeof *header, 1, file); }
static int look(Header *header) { return header->w; }

void by_library(void **p, int *dims, Header *header, FILE *file) {
  dims[0] = 1;
  fread(dims, sizeof(int), 1, file);
  cudaMalloc(p, dims[0] * dims[0]); // WARN
  header->w = 1;
  fread(header, sizeof *header, 1, file);
  cudaMalloc(p, header->w * header->w); // WARN
  header->w = 1;
  cudaMemcpy(header, *p, sizeof *header, 2);
  cudaMalloc(p, header->w * header->w); // WARN
}
void by_helper(void **p, int *dims, Header *header, FILE *file, int n) {
  dims[0] = 1;
  pass_on(dims, n);
  cudaMalloc(p, dims[0] * dims[0]); // WARN
  header->w = 1;
  load(header, file);
  cudaMalloc(p, header->w * header->w); // WARN
}
void next_round(void **p, int *dims, Header *header, FILE *file, int n) {
  dims[0] = header->w = 1;
  for (int i = 0; i < n; ++i) {
    cudaMalloc(p, dims[0] * dims[0]); // WARN
    fill(dims, n);
  }
  header->w = 1;
  for (int i = 0; i < n; ++i) {
    cudaMalloc(p, header->w * header->w); // WARN
    fread(header, sizeof *header, 1, file);
  }
}
void untouched(void **p, Header *header, FILE *file, float *data, char *text) {
  header->w = 1;
  look(header);
  cudaMalloc(p, header->w * header->w);
  // These write through pointers that the caller may have aimed at the header.
  fwrite(header, sizeof *header, 1, file);
  fread(data, sizeof(float), 1, file);
  strcpy(text, "");
  cudaMalloc(p, header->w * header->w); // WARN
}
