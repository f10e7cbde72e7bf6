#include "measure/Series.h"
#include "ir/Assumption.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include <cmath>

using namespace llvm;

namespace alloclint {

/// A GPU hands out memory in pages, and loads code as it goes.
static constexpr double ReadingNoise = 32 << 20;
/// A value that grows more slowly may be no more than the greatest of many
/// random numbers.
static constexpr double LeastExponent = 0.25;
/// From this exponent on, a value is fitted as a square or more.
static constexpr double SquareFrom = 1.4;
/// From this exponent on, a value has outgrown every curve that is fitted.
static constexpr double LeapFrom = 4.4;
/// No size or index is this many times the bytes that the GPU holds.
static constexpr double HashPerByte = 64;

static double volumeOf(const MatchedRun &Run) {
  double Product = 1;
  for (double Value : make_second_range(Run.File->Inputs))
    Product *= std::max(Value, 1.);
  return Run.File->Inputs.empty()
             ? static_cast<double>(Run.File->BufferBytes ? Run.File->BufferBytes
                                                         : Run.File->GpuBytes)
             : Product;
}

/// Whether A is a run of what B ran, with no input larger.
static bool isWithin(const MatchedRun &A, const MatchedRun &B) {
  return A.File->Program == B.File->Program && A.MainFile == B.MainFile &&
         std::equal(A.File->Inputs.begin(), A.File->Inputs.end(),
                    B.File->Inputs.begin(), B.File->Inputs.end(),
                    [](const auto &Own, const auto &Other) {
                      return Own.first == Other.first &&
                             Own.second <= Other.second;
                    });
}

std::vector<Series> Series::of(ArrayRef<MatchedRun> Runs) {
  auto All = to_vector(make_pointer_range(Runs));
  sort(All, [](const MatchedRun *A, const MatchedRun *B) {
    return std::pair(volumeOf(*B), A) < std::pair(volumeOf(*A), B);
  });
  std::vector<Series> Found;
  DenseSet<const MatchedRun *> Placed;
  for (const MatchedRun *Largest : All) {
    if (Placed.contains(Largest))
      continue;
    std::vector<const MatchedRun *> Smaller = {Largest};
    copy_if(All, std::back_inserter(Smaller), [&](const MatchedRun *Each) {
      return Each != Largest && isWithin(*Each, *Largest);
    });
    Found.push_back(Series(Smaller, *Smaller.back()));
    Placed.insert(Found.back().Runs.begin(), Found.back().Runs.end());
  }
  return Found;
}

Series::Series(std::vector<const MatchedRun *> Given,
               const MatchedRun &Smallest)
    : Runs(std::move(Given)) {
  const RunFile &High = *Runs.front()->File, &Low = *Smallest.File;
  double Widest = -1;
  for (const auto &[Name, Value] : High.Inputs)
    if (const double Ratio = Value / std::max(Low.Inputs.at(Name), 1e-9);
        Ratio > Widest)
      std::tie(Axis, Widest) = std::tie(Name, Ratio);
  for (const auto &[Name, Value] : High.Inputs) {
    const double End = High.Inputs.at(Axis), Span = End - Low.Inputs.at(Axis);
    const double Slope = Span > 0 ? (Value - Low.Inputs.at(Name)) / Span : 0;
    Inputs[Name] = [=, Last = Value](double Size) {
      return Last + Slope * (Size - End);
    };
  }
  erase_if(Runs, [&](const MatchedRun *Run) {
    return any_of(Run->File->Inputs, [&](const auto &Input) {
      return std::abs(Inputs[Input.first](sizeOf(*Run)) - Input.second) >
             Input.second / 100;
    });
  });

  // A run that overflowed may never have got its buffers.
  const auto Whole =
      find_if(Runs, [](const MatchedRun *Run) { return Run->IsWhole; });
  const RunFile &Full = Whole == Runs.end() ? High : *(*Whole)->File;
  // The reading takes in other processes on the GPU, so it is the last resort.
  UsesReading =
      !Full.BufferBytes ||
      (Smallest.HasUncountedBuffers &&
       static_cast<double>(Full.GpuBytes - Low.GpuBytes) >
           2 * static_cast<double>(Full.BufferBytes - Low.BufferBytes) +
               ReadingNoise);
  IsStill = bytesOf(*Runs.front()) > 0 && Smallest.IsWhole &&
            Runs.front()->IsWhole &&
            bytesOf(*Runs.front()) <= bytesOf(Smallest) &&
            all_of(Runs.front()->Sites, [&](const auto &Each) {
              return Each.second.Greatest <=
                     Smallest.Sites.lookup(Each.first).Greatest;
            });
  const std::vector<Sample> Held = samples([&](const MatchedRun &Run) {
    return bytesOf(Run) > 0 ? std::optional(bytesOf(Run)) : std::nullopt;
  });
  if (Axis.empty())
    Memory = [](double Size) { return Size; };
  else if (Held.size() > 1 &&
           (!UsesReading || Held.back().Value > Held[0].Value + ReadingNoise))
    Memory = fitShape(Held, /*SizeIsMemory=*/false);
}

double Series::bytesOf(const MatchedRun &Run) const {
  return static_cast<double>(UsesReading ? Run.File->GpuBytes
                                         : Run.File->BufferBytes);
}

double Series::sizeOf(const MatchedRun &Run) const {
  return Axis.empty() ? bytesOf(Run) : Run.File->Inputs.at(Axis);
}

static uint64_t asCount(double Value) {
  // The search for a limit ends a hair below a whole number that is within it.
  return static_cast<uint64_t>(std::clamp(Value * (1 + 1e-12), 0., 0x1p62));
}

RunSize Series::at(double Size) const {
  RunSize Result;
  for (const auto &[Name, Value] : Inputs)
    Result.Inputs.emplace_back(Name, asCount(Value(Size)));
  if (Memory)
    Result.DeviceBytes = asCount(Memory(Size));
  return Result;
}

/// A run that was cut short is used only where the whole ones are too few.
std::vector<Sample> Series::samples(
    function_ref<std::optional<double>(const MatchedRun &)> Value) const {
  std::vector<Sample> All, Whole;
  for (const MatchedRun *Run : Runs)
    if (const std::optional<double> Own = Value(*Run)) {
      All.push_back({sizeOf(*Run), *Own});
      if (Run->IsWhole)
        Whole.push_back(All.back());
    }
  Whole = spreadOut(std::move(Whole));
  return Whole.size() > 1 ? Whole : spreadOut(std::move(All));
}

std::optional<RunSize> Series::fullAt(double GpuBytes) const {
  const std::optional<double> Size = Memory && doubt().empty()
                                         ? largestWithin(Memory, GpuBytes, 1)
                                         : std::nullopt;
  return Size ? std::optional(at(*Size)) : std::nullopt;
}

std::string Series::doubt(bool HasOthers) const {
  if (samples([](const MatchedRun &) { return 0.; }).size() > 1)
    return IsStill
               ? "nothing grew with '" + Axis +
                     "', not even the memory; run it again at twice the size"
               : "";
  if (Runs.size() == 1)
    return HasOthers ? "no two runs differ in size alone; give each the same "
                       "names in ALLOCLINT_INPUT, and make no value smaller in "
                       "the larger run"
                     : "one run cannot show what grows; run it again at twice "
                       "the size";
  return Axis.empty() && sizeOf(*Runs.front()) == 0
             ? "the runs have no size, as they held no GPU memory; give each "
               "an ALLOCLINT_INPUT"
             : "the runs are too close together to tell what grows; run it "
               "again at twice the size";
}

/// IsTrusted is cleared if the growth may be noise.
Growth Series::fit(const Site &Known, ArrayRef<Sample> Samples,
                   bool &IsTrusted) const {
  std::vector<Growth> Variables;
  for (StringRef Name : Known.Variables) {
    const auto Given = find_if(
        Inputs, [&](const auto &Input) { return endsName(Input.first, Name); });
    Variables.push_back(Given == Inputs.end() ? nullptr : Given->second);
  }
  if (Growth Exact = fitFormula(Known.Postfix, Variables, Samples))
    return Exact;
  // A square of the size is larger than the size. A small value that leaps is
  // more likely data, such as `n % 100`, and so is one that leaps too far.
  const double Exponent = exponentOf(Samples);
  const Sample Last = Samples.back();
  IsTrusted = Exponent >= LeastExponent && Exponent < LeapFrom &&
              (Exponent < SquareFrom || Axis.empty() || Last.Value > Last.Size);
  return applyCaps(fitShape(Samples, Axis.empty()), Known.Postfix,
                   std::move(Variables), Last);
}

static void draw(Chart &Drawn, double From, const Growth &Value,
                 const Growth &Memory) {
  constexpr int Segments = 24;
  const double To = 2 * std::max(Drawn.BreaksAt, Drawn.Runs.back().Size);
  for (int Step = 0; Step <= Segments; ++Step) {
    const double Size = From * std::pow(To / From, 1. * Step / Segments);
    Drawn.Fitted.push_back({Size, Value(Size), Memory ? Memory(Size) : 0});
  }
}

std::optional<Measurement> Series::measure(const Site &Known,
                                           double GpuBytes) const {
  // A signed type has as much room below zero as above.
  auto Magnitude = [&](const MatchedRun &Run) -> std::optional<double> {
    const auto Found = Run.Sites.find(Known.Key);
    if (Found == Run.Sites.end())
      return std::nullopt;
    return std::max({0., static_cast<double>(Found->second.Greatest),
                     -1 - static_cast<double>(Found->second.Least)});
  };
  Measurement M;
  M.Peak = INT64_MIN;
  M.Most = Known.Most;
  M.Drawn.Input = Axis;
  size_t Passed = 0;
  for (const MatchedRun *Run : reverse(Runs))
    if (const auto Found = Run->Sites.find(Known.Key);
        Found != Run->Sites.end()) {
      const RunFile::Values Seen = Found->second;
      M.Peak = std::max(M.Peak, Seen.Greatest);
      M.Drawn.Runs.push_back(
          {sizeOf(*Run), Magnitude(*Run).value_or(0), bytesOf(*Run)});
      if ((Seen.Greatest > Known.Most || Seen.Least < Known.Least) &&
          !Passed++) {
        M.FailedAt = at(sizeOf(*Run));
        M.FailedAt.DeviceBytes = bytesOf(*Run) > 0
                                     ? std::optional(asCount(bytesOf(*Run)))
                                     : std::nullopt;
      }
    }
  if (M.Drawn.Runs.empty())
    return std::nullopt;
  sort(M.Drawn.Runs, [](Chart::Point A, Chart::Point B) {
    return std::pair(A.Size, A.Value) < std::pair(B.Size, B.Value);
  });
  M.Program = program();
  M.Runs = Runs.size();
  M.Subject = Known.Subject;
  M.File = Known.Where.File;
  M.Line = Known.Where.Line;
  M.HasPassed = Passed;

  const std::vector<Sample> Samples = samples(Magnitude);
  // What a working run wraps, and may mean to, has no limit to find. Nor has a
  // hash that is yet to wrap, which is far larger than any size or index.
  const Chart::Point Last = M.Drawn.Runs.back();
  const bool IsMeant =
      Known.MayWrap &&
      (Passed || (Last.Bytes > 0 && Last.Value > HashPerByte * Last.Bytes));
  if (Samples.size() > 1 && !IsStill) {
    bool IsTrusted = true;
    const Growth Value = fit(Known, Samples, IsTrusted);
    const std::optional<double> Largest =
        largestWithin(Value, static_cast<double>(Known.Most), Samples[0].Size);
    M.Grows = Largest || Samples.back().Value > Samples[0].Value;
    const bool IsLate = Largest && Memory && Memory(*Largest) > GpuBytes;
    // A run that was cut short can show growth, but not the lack of it.
    const bool IsWhole = any_of(Runs, [&](const MatchedRun *Run) {
      return Run->IsWhole && sizeOf(*Run) >= Samples.back().Size;
    });
    if (Largest && !IsLate)
      M.Shows = IsTrusted && !IsMeant ? Measurement::Breaks : M.Shows;
    else if (IsWhole && !IsMeant)
      M.Shows = M.Grows == true ? Measurement::Later : Measurement::Flat;
    // What overflows at any size has no limit to draw.
    if (Largest && M.Shows != Measurement::Unclear &&
        Value(*Largest) <= static_cast<double>(Known.Most)) {
      M.Largest = at(*Largest);
      M.Drawn.BreaksAt = *Largest;
      M.Drawn.FullAt =
          Memory ? largestWithin(Memory, GpuBytes, 1).value_or(0) : 0;
      draw(M.Drawn, Samples[0].Size, Value, Memory);
    }
  }
  if (Passed && !IsMeant)
    M.Shows = Measurement::Overflowed;
  return M;
}

} // namespace alloclint
