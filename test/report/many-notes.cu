// The text report cuts a long list of notes short, and JSON keeps them all.
//
// RUN: not alloclint %s | FileCheck %s --implicit-check-not=note:
// CHECK-COUNT-2: note: used as a size
// CHECK: ... and {{[1-9][0-9]*}} more notes
// RUN: not alloclint --format=json %s | FileCheck %s --check-prefix=JSON
// JSON-COUNT-9: "kind": "size"

void allocate(void **p, int w, int h) {
  size_t bytes = w * h;
  cudaMalloc(p + 0, bytes);
  cudaMalloc(p + 1, bytes);
  cudaMalloc(p + 2, bytes);
  cudaMalloc(p + 3, bytes);
  cudaMalloc(p + 4, bytes);
  cudaMalloc(p + 5, bytes);
  cudaMalloc(p + 6, bytes);
  cudaMalloc(p + 7, bytes);
  cudaMalloc(p + 8, bytes);
  cudaMalloc(p + 9, bytes);
}
