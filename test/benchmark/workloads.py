"""Generated sources, for the measures that need a size of their own choosing."""

from pathlib import Path

THRUST = """\
#include <thrust/device_vector.h>
#include <thrust/host_vector.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/sort.h>
#include <thrust/transform.h>

struct Square {
  __host__ __device__ float operator()(float x) const { return x * x; }
};

float energy(int nx, int ny, int nz) {
  thrust::host_vector<float> host(nx * ny * nz, 1.0f);
  thrust::device_vector<float> field = host, sums(nx * ny * nz);
  thrust::transform(field.begin(), field.end(), field.begin(), Square());
  thrust::sort(field.begin(), field.end());
  thrust::inclusive_scan(field.begin(), field.end(), sums.begin());
  return thrust::reduce(sums.begin(), sums.end());
}
"""

MAIN = """\
#include "grid.h"
void part0(Grid &grid);
int main(int, char **argv) {
  Grid grid = {atoi(argv[1]), atoi(argv[2]), atoi(argv[3])};
  part0(grid);
}
"""


def function(name: str, calls: int) -> str:
    """Half the calls have a finding, through a variable; the rest are sound."""
    lines = [f"void {name}(float **p, int nx, int ny, int nz) {{"]
    for i in range(0, calls, 2):
        lines += [
            f"  size_t bytes{i} = nx * ny * (nz + {i}) * sizeof(float);",
            f"  if (nx > {i}) cudaMalloc(&p[{i}], bytes{i});",
            f"  cudaMalloc(&p[{i + 1}], sizeof(float) * nx * ny);",
        ]
    return "\n".join([*lines, "}", ""])


def part(index: int, files: int, calls: int) -> str:
    """Passes the grid down a binary tree of files, so that every value crosses files."""
    children = [child for child in (2 * index + 1, 2 * index + 2) if child < files]
    return "\n".join(
        [
            '#include "grid.h"',
            "#include <vector>",
            *(f"void part{child}(Grid &grid);" for child in children),
            "static " + function("allocate", calls),
            "static __global__ void clear(float *field, int nx, int ny) {",
            "  field[(blockIdx.y * ny + blockIdx.x) * nx + threadIdx.x] = 0;",
            "}",
            f"void part{index}(Grid &grid) {{",
            f"  float *fields[{calls}];",
            "  allocate(fields, grid.nx, grid.ny, grid.nz);",
            "  clear<<<dim3(grid.ny, grid.nz), 256>>>(fields[1], grid.nx, grid.ny);",
            *(f"  part{child}(grid);" for child in children),
            "}",
            "",
        ]
    )


def write_program(directory: Path, files: int, calls: int) -> Path:
    """One main() that reaches `files` files, each with `calls` size calls and a kernel."""
    (directory / ".git").mkdir(parents=True)
    (directory / "grid.h").write_text("struct Grid { int nx, ny, nz; };\n")
    (directory / "main.cu").write_text(MAIN)
    for index in range(files):
        (directory / f"part{index}.cu").write_text(part(index, files, calls))
    return directory


def write_thrust(directory: Path) -> Path:
    directory.mkdir(parents=True)
    (directory / "energy.cu").write_text(THRUST)
    return directory
