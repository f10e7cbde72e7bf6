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


def write_project(directory: Path, files: int, calls: int) -> Path:
    directory.mkdir(parents=True)
    for i in range(files):
        (directory / f"part{i}.cu").write_text(
            "#include <cstdio>\n#include <vector>\n" + function(f"allocate{i}", calls)
        )
    return directory


def write_thrust(directory: Path) -> Path:
    directory.mkdir(parents=True)
    (directory / "energy.cu").write_text(THRUST)
    return directory
