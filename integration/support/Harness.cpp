// The start and the end of a case.
#include "Harness.h"
#include "Simulation.h"

#include <algorithm>
#include <fstream>
#include <string>

namespace {

constexpr size_t Margin = 512 * MiB;

[[noreturn]] void skip(const std::string &Reason) {
  std::printf("skip: %s\n", Reason.c_str());
  std::exit(0);
}

size_t freeHostMemory() {
  if (auto Simulated = simulation())
    return Simulated->Host;
  std::ifstream Info("/proc/meminfo");
  std::string Word;
  while (Info >> Word && Word != "MemAvailable:")
    ;
  size_t KiB = 0;
  Info >> KiB;
  // In a container, /proc/meminfo describes the whole machine.
  size_t Limit = 0, Used = 0;
  if (std::ifstream("/sys/fs/cgroup/memory.max") >> Limit &&
      std::ifstream("/sys/fs/cgroup/memory.current") >> Used)
    return std::min(KiB * 1024, Limit - std::min(Limit, Used));
  return KiB * 1024;
}

void requireMemory(const std::string &Where, size_t Needed, size_t Free) {
  if (Needed != 0 && Needed + Margin > Free)
    skip("needs " + std::to_string((Needed + Margin) / MiB) + " MiB on the " +
         Where + ", " + std::to_string(Free / MiB) + " MiB are free");
}

/// Runs both kernels over no bytes.
void exerciseContext() { writeAndVerify(nullptr, 0); }

} // namespace

int input(int Value) { return Value; }

void start(size_t DeviceBytes, size_t HostBytes) {
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  if (simulation()) {
    // Libraries launch kernels of their own, which must not reach a real GPU
    // with a simulated buffer.
    setenv("CUDA_VISIBLE_DEVICES", "", 1);
  } else {
    int Devices = 0;
    if (cudaError_t Status = cudaGetDeviceCount(&Devices))
      skip(std::string("no usable GPU (") + cudaGetErrorName(Status) + ")");
    cudaDeviceProp Properties;
    CHECK(cudaGetDeviceProperties(&Properties, 0));
    std::printf("gpu: %s\n", Properties.name);
    // The context and the kernels take memory, so load them before asking.
    exerciseContext();
  }
  size_t Free = 0, Total = 0;
  CHECK(cudaMemGetInfo(&Free, &Total));
  requireMemory("card", DeviceBytes, Free);
  requireMemory("host", HostBytes, freeHostMemory());
}

void checkStatus(cudaError_t Status) {
  if (Status != cudaSuccess)
    fail(cudaGetErrorName(Status));
}

void checkStatus(CUresult Status) {
  // Naming the others would take the driver, which a simulation lacks.
  if (Status == CUDA_ERROR_OUT_OF_MEMORY)
    fail("CUDA_ERROR_OUT_OF_MEMORY");
  if (Status != CUDA_SUCCESS)
    fail(("CUresult " + std::to_string(Status)).c_str());
}

void fail(const char *Outcome) {
  static const char *First = nullptr;
  if (First) {
    std::printf("outcome: %s, context lost\n", First);
    std::exit(1);
  }
  First = Outcome;
  // Left in place, the error would be blamed on the next launch.
  cudaGetLastError();
  exerciseContext();
  std::printf("outcome: %s\n", Outcome);
  std::exit(1);
}

int finish() {
  std::printf("outcome: %s\n", simulation() ? "simulated" : "verified");
  return 0;
}
