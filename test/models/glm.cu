// RUN: %marked %s
#include <cstdlib>
#include <glm/glm.hpp>

struct Grid { glm::ivec3 sides; glm::vec3 unit; };
__device__ float along(glm::vec3 to, const glm::mat3 &turn) { return glm::dot(glm::normalize(turn * to), 2.0f * to - glm::vec3(1)); }

int main(int, char **argv) {
  void *p;
  Grid grid = {glm::ivec3(atoi(argv[1]), atoi(argv[2]), 64), glm::vec3(1)};
  cudaMalloc(&p, grid.sides.x * grid.sides.y * grid.sides.z); // BUG: high risk

  const glm::ivec3 tile(8, 8, 4);
  cudaMalloc(&p, tile.x * tile.y * tile.z);

  const int few = glm::clamp(atoi(argv[6]), 1, 64);
  cudaMalloc(&p, few * few * few);

  glm::ivec3 scaled(8, 8, 4);
  scaled *= atoi(argv[3]);
  cudaMalloc(&p, scaled.x * scaled.y * scaled.z); // BUG

  glm::ivec3 renamed(8, 8, 4);
  renamed.r = renamed.g = atoi(argv[4]);
  cudaMalloc(&p, renamed.x * renamed.y * renamed.z); // BUG

  const glm::ivec3 cube(atoi(argv[5]));
  cudaMalloc(&p, cube.x * cube.y * cube.z); // BUG
}

// RUN: rm -rf %t && mkdir -p %t/.git && cp %s %t/a.cu && cd %t
// RUN: alloclint --fail-on=never --limits a.cu | grep 'renamed\.x.*command line'
