// With ALLOCLINT_SIMULATE="CARD_MIB HOST_MIB" set, a case runs without a GPU:
// the interposer answers its requests, and no buffer is ever touched.
#ifndef ALLOCLINT_INTEGRATION_SIMULATION_H
#define ALLOCLINT_INTEGRATION_SIMULATION_H

#include <cstdio>
#include <cstdlib>
#include <optional>

constexpr size_t MiB = size_t{1} << 20;

struct SimulatedMemory {
  size_t Card;
  size_t Host;
};

inline std::optional<SimulatedMemory> simulation() {
  const char *Setting = std::getenv("ALLOCLINT_SIMULATE");
  if (!Setting)
    return std::nullopt;
  size_t Card = 0, Host = 0;
  if (std::sscanf(Setting, "%zu %zu", &Card, &Host) != 2) {
    std::fputs("ALLOCLINT_SIMULATE must be 'CARD_MIB HOST_MIB'\n", stderr);
    std::_Exit(2);
  }
  return SimulatedMemory{Card * MiB, Host * MiB};
}

#endif
