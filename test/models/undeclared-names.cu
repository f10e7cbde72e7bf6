// RUN: %marked %s
// INCOMPLETE
// Each use of the absent library costs only itself: the overflow beside it is found.
#include <absent/tiles.hpp>
#include <map>
#include <vector>

using namespace tiles;
using tiles::Shape;
namespace tl = tiles::layout;
namespace partly { struct Known {}; }

std::map<int, std::vector<tiles::Box<float, 3>>> result_type(void **p, int a, int b, int c) {
  cudaMalloc(p, a * b * c); // BUG
  return {};
}

std::vector<partly::Lacking> known_namespace(void **p, partly::Grid<2, Shape> grid, int a, int b, int c) {
  cudaMalloc(p, a * b * c); // BUG
  return {};
}

auto trailing(void **p, Shape, const tl::Rows &, Tile *tile, int a, int b, int c) -> Plan<Int<4>> {
  cudaMalloc(p, a * b * c); // BUG
  return {};
}

struct Base { int rows, columns; tiles::State state; float lanes[TILES_LANES]; decltype(tiles::make()) made; };
struct Derived : Base, public tiles::Counted<Derived> { int depth; };
void members(void **p, const Derived &d) {
  cudaMalloc(p, d.rows * d.columns * d.depth); // BUG
}

size_t cube(int a, int b, int c) { return a * b * c; } // BUG
void arguments(void **p, int a, int b, int c) {
  tiles::check<Shape<1, 2>, 3>(cudaMalloc(p, a * b * c)); // BUG
  Tile<Int<8>, Stride<_1, _8>>::Iterator at(cudaMalloc(p, a * c * b)); // BUG
  if (tiles::ready && a < tiles::most) cudaMalloc(p, cube(a, b, c));
  Tiles all;
  for (Tile &each : all) cudaMalloc(p, b * a * c + tiles::Padding<Tile>::value); // BUG
}

using Gemm = tiles::Gemm<float, 128, tl::RowMajor>;
void through_alias(void **p, int a, int b, int c) {
  typename Gemm::Arguments arguments{cudaMalloc(p, a * b * c)}; // BUG
}

struct Late {
  void body(void **p, int a, int b) { Box<Late, 2> box; Later later; cudaMalloc(p, a * b * later.c); } // BUG
  struct Later { int c; };
};

template <class T> TILES_INLINE void decorated(void **p, T a, T b, T c) {
  TILES_UNROLL
  for (int i = 0; i < 2; ++i) cudaMalloc(p, a * b * c); // BUG
}
void use(void **p, int a, int b, int c) { decorated(p, a, b, c); }

template <class T> TILES_HOST_DEVICE T row(T y, T z, T ny, T nx) { return (z * ny + y) * nx; } // BUG
template <class T> __global__ void clear(float *to, T ny, T nx) { to[row<T>(blockIdx.x, blockIdx.y, ny, nx)] = 0; }
void launch(float *to, int ny, int nx) { clear<<<dim3(ny, 60000), 1>>>(to, ny, nx); }

template <tiles::Order Major, class T> void ordered(void **p, T a, T b, T c) { cudaMalloc(p, a * b * c); } // BUG
template void ordered<0>(void **, int, int, int);

struct Runner { int rows, columns, depth; void run(void **p, tiles::layout::Kind kind); };
void Runner::run(void **p, tl::Kind) { cudaMalloc(p, rows * columns * depth); } // BUG

// Two unknown types are two types.
void overload(void **p, tiles::half, int a, int b, int c) { cudaMalloc(p, a * b * c); } // BUG
void overload(void **p, tiles::bfloat, int a, int b, int c) { cudaMalloc(p, a * b * c); } // BUG

// Nothing is known of an unknown number's width, or of what an unknown function stores.
void silent(void **p, tiles::Index a, Count b, size_t wide) {
  cudaMalloc(p, a * b * a);
  Count cut = wide * wide;
  cudaMalloc(p, cut);
  int lost = b;
  cudaMalloc(p, lost);
}
void streamed(void **p, tiles::Stream in) {
  int a = 1, b = 1, c = 1;
  in >> a >> b >> c;
  cudaMalloc(p, a * b * c); // BUG
}
void stored(void **p) {
  int a = 1, b = 1, c = 1;
  tiles::read(a, b, c);
  cudaMalloc(p, a * b * c); // BUG
}
