#include "report/Measured.h"
#include "support/Printable.h"
#include "support/Words.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace alloclint {

static std::string withMemory(const RunSize &Size) {
  // "At least 28 bytes" would be true, but of no use.
  constexpr uint64_t LeastShown = 1 << 20;
  const uint64_t Bytes = Size.DeviceBytes.value_or(0);
  return printable(describeRunSize(Size)) +
         (Size.Inputs.empty() || Bytes < LeastShown
              ? ""
              : ", where the GPU holds about " +
                    formatBytes(static_cast<double>(Bytes)));
}

static std::string failedAt(const Measurement &M) {
  const std::string Size = describeRunSize(M.FailedAt, /*IsExact=*/true);
  return "overflowed in a run" + (Size.empty() ? "" : " at " + printable(Size));
}

std::string describeMeasuredHeadline(const ShownProgram &P) {
  const std::optional<Measurement> &M = P.Limits.front().Subject->Measured;
  if (!M || !M->breaks())
    return "";
  std::string Works = M->Largest
                          ? "works up to about " + withMemory(*M->Largest) +
                                " (measured in " + counted(M->Runs, "run") + ")"
                          : "";
  if (M->Shows != Measurement::Overflowed)
    return Works;
  return Works.empty() ? failedAt(*M) : Works + ", and " + failedAt(*M);
}

std::string describeMeasurement(const Measurement &M, StringRef Directory) {
  if (M.Shows == Measurement::Flat)
    return "measured: it did not grow";
  const std::string Site = "measured: " + printable(M.Subject) + " (" +
                           describePlace({M.File, 0, M.Line}, Directory) + ") ";
  if (M.Shows == Measurement::Overflowed)
    return Site + failedAt(M);
  if (!M.Largest)
    return Site + "levels off";
  return Site + "breaks past about " +
         (M.breaks() ? withMemory(*M.Largest)
                     : printable(describeRunSize(*M.Largest)) +
                           ", after the GPU is full");
}

static std::string describeCounts(const Report &R) {
  std::array<size_t, Measurement::Flat + 1> Shown{};
  size_t Unreached = 0, All = 0;
  for (const Finding &F : R.Findings) {
    if (R.isFixed(F))
      continue;
    ++All;
    ++(F.Measured ? Shown[F.Measured->Shows] : Unreached);
  }
  auto Part = [](size_t Count, StringRef One, StringRef Many) {
    return formatv("{0:N} {1}", Count, Count == 1 ? One : Many).str();
  };
  std::string Text = "Of " + Part(All, "finding", "findings") +
                     (All < R.Findings.size() ? " left, " : ", ");
  if (const size_t Count = Shown[Measurement::Overflowed])
    Text += Part(Count, "overflowed in a run, ", "overflowed in a run, ");
  Text += Part(Shown[Measurement::Breaks], "breaks", "break") +
          " before the GPU is full, " +
          Part(Shown[Measurement::Later] + Shown[Measurement::Flat], "breaks",
               "break") +
          " later or did not grow, ";
  if (const size_t Count = Shown[Measurement::Unclear])
    Text += Part(Count, "was", "were") + " reached but cannot be judged, ";
  return Text + "and " + Part(Unreached, "was", "were") + " not reached.";
}

std::vector<std::string> describeRuns(const Report &R) {
  std::vector<std::string> Lines;
  if (!R.FollowsRuns)
    return Lines;
  if (!all_of(R.Findings, [&](const Finding &F) { return R.isFixed(F); }))
    Lines.push_back(describeCounts(R));
  for (const ProgramSummary &P : R.Programs) {
    const MeasuredProgram &Own = P.Measured;
    const std::string Name = describeProgram(P, R.WorkingDirectory);
    if (!Own.Runs || R.FixedGroups)
      continue;
    if (!Own.HasGrowth)
      Lines.push_back(Name + ": " + printable(Own.Doubt) + ".");
    else if (!Own.Breaks)
      Lines.push_back(
          Name + ": nothing that the runs reached was seen to break" +
          (Own.Full && !Own.Full->Inputs.empty()
               ? " before the GPU's " +
                     formatBytes(static_cast<double>(Own.GpuBytes)) +
                     " are full, at about " +
                     printable(describeRunSize(*Own.Full))
           : Own.Full ? " before the GPU is full"
                      : "") +
          " (measured in " + counted(Own.Runs, "run") + ").");
    // The measured limit holds only on the paths that the runs took.
    for (const Limit &L : R.Limits)
      if (&R.Programs[L.Program] == &P && Own.HasGrowth && L.IsProved &&
          L.IsTight && !L.Measured)
        Lines.push_back(Name +
                        ": code that the runs did not measure breaks past " +
                        describeSize(L) + " [limit " + L.Id + "].");
    if (Own.Unfinished)
      Lines.push_back(Name + ": " + counted(Own.Unfinished, "run") +
                      " did not finish, and may lack what kernels recorded.");
  }
  return Lines;
}

} // namespace alloclint
