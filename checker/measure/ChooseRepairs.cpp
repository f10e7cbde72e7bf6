#include "measure/ChooseRepairs.h"

using namespace llvm;

namespace alloclint {

namespace {

/// What is known of a step. Of several findings that have it, the first holds.
enum class Fate : uint8_t { Breaks, Unclear, NotReached, Holds };

using NamesByStep = DenseMap<uint64_t, SmallVector<uint64_t, 2>>;

} // namespace

static Fate fateOf(const PlacedFinding &Each) {
  const Finding &F = Each.Shown;
  if (!Each.IsSuppressed &&
      (F.Level == Risk::Certain || (F.Measured && F.Measured->breaks())))
    return Fate::Breaks;
  if (!F.Measured)
    return Fate::NotReached;
  return F.Measured->Shows > Measurement::Unclear ? Fate::Holds : Fate::Unclear;
}

/// A kernel whose index breaks may also serve buffers that stay small, or that
/// the runs never made.
static bool breaks(const BufferSteps &B,
                   const DenseMap<uint64_t, Fate> &Fates) {
  auto Count = [&](ArrayRef<uint64_t> Steps, std::optional<Fate> Wanted) {
    return count_if(Steps, [&](uint64_t Step) {
      const auto Found = Fates.find(Step);
      return Found != Fates.end() && (!Wanted || Found->second == Wanted);
    });
  };
  const auto Sizing = Count(B.Sizing, std::nullopt);
  return Count(B.Sizing, Fate::Breaks) ||
         (Count(B.Touching, Fate::Breaks) &&
          (!Sizing ||
           (Count(B.Sizing, Fate::NotReached) < Sizing &&
            (B.HasWidePart || Count(B.Sizing, Fate::Holds) < Sizing))));
}

void chooseRepairs(Checked &Found, RepairChoice &Choice) {
  DenseSet<uint64_t> &Chosen = Choice.Buffers;
  DenseMap<uint64_t, Fate> Fates;
  for (const PlacedFinding &Each : Found.Findings)
    for (uint64_t Step : Each.Shown.Steps) {
      Fate &Own = Fates.try_emplace(Step, fateOf(Each)).first->second;
      Own = std::min(Own, fateOf(Each));
    }
  NamesByStep Sized, Serves;
  for (const BufferSteps &B : Found.Rest.Buffers) {
    for (uint64_t Step : B.Sizing)
      Sized[Step].push_back(B.Name);
    if (breaks(B, Fates))
      Chosen.insert(B.Name);
  }

  for (const BufferSteps &B : Found.Rest.Buffers)
    if (Chosen.contains(B.Name))
      for (uint64_t Step : concat<const uint64_t>(B.Sizing, B.Touching))
        Serves[Step].push_back(B.Name);

  Found.Rest.Repairs.clear();

  for (PlacedFinding &Each : Found.Findings) {
    Finding &F = Each.Shown;
    Standing &Own = F.InLedger;
    std::vector<uint64_t> Names;
    bool SizesOther = false;
    for (uint64_t Step : F.Steps) {
      append_range(Names, Serves.lookup(Step));
      SizesOther |= any_of(Sized.lookup(Step), [&](uint64_t Name) {
        return !Chosen.contains(Name);
      });
    }
    const Fate Known = fateOf(Each);
    Own.StartsRepair = Known == Fate::Breaks;
    const bool IsNeeded = Known != Fate::Holds;
    F.IsLeftAlone = !Own.StartsRepair && (Names.empty() || SizesOther ||
                                          (!IsNeeded && Choice.IsLeast));
    Own.Blocks &= IsNeeded && !F.IsLeftAlone;
    Choice.CanBeLess |= !IsNeeded && !F.IsLeftAlone;
    // What belongs to no buffer, as a launch may, is a repair by itself.
    Own.Repair =
        F.IsLeftAlone ? 0
        : Names.empty()
            ? digest(encode(F.Where.File, F.Function, F.Expression)) >> 1
            : Names.front();
    if (Names.size() > 1 && IsNeeded && !F.IsLeftAlone)
      Found.Rest.Repairs.push_back(std::move(Names));
  }
}

} // namespace alloclint
