// cuda-launch-size-overflow: a grid that is computed or held in too few bits,
// and a count on its y or z side.

#include "checks/Evidence.h"
#include "checks/Messages.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace alloclint {

/// A side that is a count over this much is in blocks, not one for each item.
static constexpr Number LeastBlock = 4;

/// Whether V is like `(rows + 15) / 16`, and so lasts for millions of rows.
static bool isDivided(const Formula &F) {
  if (F.Is == Formula::Div)
    return F.Right->Is != Formula::Constant || F.Right->Range.Lo >= LeastBlock;
  if (F.Is == Formula::Mul)
    return false;
  return (F.Left && isDivided(*F.Left)) || (F.Right && isDivided(*F.Right));
}

/// Whether F is like `min(rows, properties.maxGridSize[1])`.
static bool isLimitedByHardware(const Formula &F, const Summaries &Traced) {
  if (F.Is == Formula::Input)
    return Traced[F.Inputs[0]].Origin == InputOrigin::Hardware;
  return (F.Is == Formula::Min || F.Is == Formula::UpTo) &&
         (isLimitedByHardware(*F.Left, Traced) ||
          (F.Right && isLimitedByHardware(*F.Right, Traced)));
}

/// An image is seldom a million rows high. With `dim3(1, n / 16)`, though, all
/// the data is on that side, and a million items are few.
static void judgeSide(Solution &S, DraftFinding &V, const Evidence &Signs) {
  V.StaysLow = isDivided(*S.Traced.formulaOf(V.Quoted)) &&
               !Signs.isOnlyLongSide(*V.Main.To);
  V.Level = V.StaysLow ? Risk::Low : Risk::Medium;
  V.Reason = V.StaysLow ? "the side counts blocks of many items"
                        : "a count is on a side that ends at 65535";
}

std::optional<DraftFinding> checkLaunch(Solution &S, const Hazard &At,
                                        Evidence &Signs) {
  bool IsSide = At.Kind == HazardKind::GridSide;
  Purpose For = IsSide ? Purpose::GridYZ : Purpose::GridX;
  if (At.Kind == HazardKind::Counter || At.Kind == HazardKind::Parse ||
      !At.Primary->Home->Settings.isEnabled(Check::Launch))
    return std::nullopt;
  if (!IsSide && At.Kind == HazardKind::Product &&
      !S.Paths.reaches({At.Primary}, For))
    For = Purpose::GridYZ;
  if (!S.Paths.reaches({At.Primary}, For))
    return std::nullopt;
  DraftFinding V = {&At, Check::Launch, S.Paths.shortest(At.Primary, For),
                    {},  At.most(),     At.Primary};
  if (IsSide) {
    // The dim3 may only hold a shape, or be limited again before the launch.
    if (!V.Main.By.keepsBytes() || Signs.isDeadLaunch(*V.Main.To) ||
        S.Repaired.of(V.Main.To->Size).Hi <= MaxGridSide ||
        isLimitedByHardware(*S.Traced.formulaOf(V.Quoted), S.Traced))
      return std::nullopt;
    judgeSide(S, V, Signs);
  } else if (At.Kind == HazardKind::Conversion && V.Main.By.keepsBytes()) {
    // The hardware allows no more blocks than an int holds, in any case.
    V.StaysLow = true;
    V.Reason = "it takes more blocks than any grid has";
  } else {
    Signs.weigh(V);
  }
  return V;
}

void describeLaunch(const DraftFinding &V, Finding &F) {
  if (V.Of->Kind != HazardKind::GridSide) {
    F.BreaksAt = formatCount(V.Most + 1);
    F.Message = openingOf(V) +
                (V.Level == Risk::Certain
                     ? ""
                     : " and overflows once it reaches " + F.BreaksAt) +
                ": the launch then fails, or covers only part of the data";
    return;
  }
  std::string Side = V.Quoted->Axis == 1 ? "y" : "z";
  F.BreaksAt = formatCount(MaxGridSide + 1) + " blocks";
  F.Message =
      "'" + V.described().Text + "' is " +
      (V.Level == Risk::Certain ? (V.Proven.isPoint() ? "" : "at least ") +
                                      formatCount(V.Proven.Lo) + " and is "
                                : "") +
      "the " + Side + " side of a grid, which ends at 65535: from " +
      F.BreaksAt + " on the launch fails";
  F.Notes.push_back({Note::Advice, F.Where,
                     "put this count on the grid's x side, or limit the side "
                     "to 65535 and loop in the "
                     "kernel in steps of 'gridDim." +
                         Side + "'"});
}

} // namespace alloclint
