// What runs of the instrumented copy show. Nothing here is a proof.

#ifndef ALLOCLINT_IR_MEASUREMENT_H
#define ALLOCLINT_IR_MEASUREMENT_H

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

namespace alloclint {

/// The size of a run, real or predicted.
struct RunSize {
  /// As in ALLOCLINT_INPUT. Empty if the size is the memory alone.
  std::vector<std::pair<std::string, uint64_t>> Inputs;
  std::optional<uint64_t> DeviceBytes;

  template <class Archive> void fields(Archive &A) { A(Inputs, DeviceBytes); }
};

/// How one site grows with the size of a run.
struct Chart {
  struct Point {
    double Size = 0, Value = 0;
    /// The GPU's memory in use, or 0 if that is not known.
    double Bytes = 0;

    template <class Archive> void fields(Archive &A) { A(Size, Value, Bytes); }
  };
  /// The input that Size is the value of; empty for the memory.
  std::string Input;
  std::vector<Point> Runs;
  /// From the smallest run to past the overflow; empty if it does not grow.
  std::vector<Point> Fitted;
  /// The sizes at which it overflows and at which the GPU is full, or 0.
  double BreaksAt = 0, FullAt = 0;

  template <class Archive> void fields(Archive &A) {
    A(Input, Runs, Fitted, BreaksAt, FullAt);
  }
};

/// Of one site, or of the site of a finding or limit that breaks first.
struct Measurement {
  /// The worst comes first.
  enum Outcome : uint8_t {
    Overflowed,
    /// It overflows before the GPU is full.
    Breaks,
    /// The runs cannot tell.
    Unclear,
    /// It overflows only after the GPU is full.
    Later,
    /// It did not grow.
    Flat
  };

  Outcome Shows = Unclear;
  /// The greatest value in any run, and the most that fits.
  int64_t Peak = 0, Most = 0;
  /// Nothing unless it was reached at two sizes that are far enough apart.
  std::optional<bool> Grows;
  /// The largest size at which it is predicted to fit.
  std::optional<RunSize> Largest;
  /// A run passed Most, if only on purpose; and the size of the least that did.
  bool HasPassed = false;
  RunSize FailedAt;
  /// The index of the program that was run, and how many runs were compared.
  unsigned Program = 0, Runs = 0;
  /// The site, such as "'w * h'", with its file and line.
  std::string Subject, File;
  unsigned Line = 0;
  Chart Drawn;

  /// For another site of the same finding, or the same site in other runs.
  void add(const Measurement &Other) {
    Peak = std::max(Peak, Other.Peak);
    Grows = std::max(Grows, Other.Grows);
    HasPassed |= Other.HasPassed;
  }
  bool breaks() const { return Shows <= Breaks; }
  /// What breaks first comes first. Memory compares runs with different inputs.
  auto order() const {
    return std::tuple(Shows,
                      Largest ? Largest->DeviceBytes.value_or(0) : UINT64_MAX,
                      Drawn.BreaksAt);
  }
  template <class Archive> void fields(Archive &A) {
    A(Shows, Peak, Most, Grows, Largest, HasPassed, FailedAt, Program, Runs,
      Subject, File, Line, Drawn);
  }
};

/// What the runs of one program come to.
struct MeasuredProgram {
  unsigned Runs = 0, Unfinished = 0;
  /// Some differ enough in size to show growth. If not, Doubt says why.
  bool HasGrowth = false;
  std::string Doubt;
  /// A site overflowed, or does so before the GPU is full.
  bool Breaks = false;
  /// The GPU's memory, and the size that fills it.
  uint64_t GpuBytes = 0;
  std::optional<RunSize> Full;

  template <class Archive> void fields(Archive &A) {
    A(Runs, Unfinished, HasGrowth, Doubt, Breaks, GpuBytes, Full);
  }
};

/// "atoms = 5,370,000", or with no inputs "41 GiB of GPU memory". If IsExact is
/// false, each number is rounded down to three digits.
std::string describeRunSize(const RunSize &Size, bool IsExact = false);

} // namespace alloclint

#endif
