// cuda-index-overflow: 32 bits on the way to a subscript, a pointer offset or a
// library's count, and loop counters that cannot reach their limit.

#include "checks/Evidence.h"
#include "checks/Messages.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include <cmath>

using namespace llvm;

namespace alloclint {

/// No buffer has more elements than this.
static constexpr Number MostElements = 0x1p40L;

static constexpr Purpose Indexing[] = {Purpose::LibraryCount,
                                       Purpose::Subscript};

/// Whether an overflow of the hazard would show at the end of this route.
static bool matters(const Route &R, const Hazard &At, Evidence &Signs,
                    bool IsProven) {
  if (R.By.Known != Scale::Unknown &&
      (At.most() + 1) * R.By.Factor > MostElements)
    return false;
  // In `(size_t)(z * ny + y) * pitch` the inner part counts rows, not elements.
  // A 64-bit product that is cut is a stride, and a cast after the cut is too
  // late.
  const bool CutsProduct = At.Kind == HazardKind::Conversion &&
                           At.Primary->Operands[0]->Origin->Kind == Op::Mul &&
                           At.Primary->Operands[0]->Origin->isWide();
  if (R.By.MultipliedWide && !IsProven && !CutsProduct)
    return false;
  // What is divided or wrapped round first is no offset: `table[hash % n]`.
  if (R.By.Known == Scale::Unknown && At.Kind != HazardKind::Conversion &&
      !At.Primary->In->Entry->OnDevice)
    return false;
  return (*R.To)->For != Purpose::Subscript || R.By.Known == Scale::Unknown ||
         R.By.Factor < 1 || !Signs.isBounded(*R.To, At.most());
}

/// How many values around a hazard are looked at.
static constexpr size_t MaxAround = 96;

/// In `x + y * nx + z * nx * ny`, the last term breaks first.
static const Quantity *largestTerm(Solution &S, const Hazard &At) {
  const Quantity *Largest = At.Primary;
  // Beside `threadIdx.x`, each term is converted to unsigned as well.
  if (At.Kind == HazardKind::Product || (At.Kind == HazardKind::Conversion &&
                                         At.Primary->Operands[0]->isNarrow()))
    for (const Quantity *Term : At.outermost())
      if (Term->Described && S.RepairedFactors.of(Term).RunTime >
                                 S.RepairedFactors.of(Largest).RunTime)
        Largest = Term;
  return Largest;
}

/// Whether a loop adds the hazard up in 32 bits, as in `at += nx * ny` or
/// `at = at + nx * ny`.
static bool isAddedUp(Solution &S, const Hazard &At) {
  SmallSetVector<const Quantity *, 16> Same;
  Same.insert(At.Primary);
  for (size_t Next = 0; Next < std::min(Same.size(), MaxAround); ++Next)
    for (Dataflow::User By : S.Values.users(Same[Next]).take_front(MaxAround)) {
      if (!By.Of->isNarrow() || isUpperLimit(By.Of, By.Operand))
        continue;
      if (By.Of->Kind == Op::Add && S.AsWritten.isCyclic(By.Of) &&
          S.AsWritten.isCyclic(By.Of->Operands[1 - By.Operand]) &&
          !S.AsWritten.isCyclic(Same[Next]))
        return true;
      if (!By.Of->isOperation() || By.Of->Kind == Op::Convert ||
          By.Of->Kind == Op::Add ||
          (By.Of->isProduct() && is_contained(At.Steps, By.Of)))
        Same.insert(By.Of);
    }
  return false;
}

/// Whether the hazard has a `blockIdx` whose grid is a 64-bit count, divided by
/// the size of a block.
static bool hasWideGrid(Solution &S, const Hazard &At) {
  SmallSetVector<std::pair<const Quantity *, unsigned>, 16> Seen;
  Seen.insert({At.Primary, /*InGrid=*/0});
  for (size_t Next = 0; Next < std::min(Seen.size(), MaxAround); ++Next) {
    auto [V, InGrid] = Seen[Next];
    if (V->Means == Meaning::BlockIdx && V->Kind == Op::Bound) {
      Seen.insert({V->Operands[1], 1});
    } else if (InGrid && V->Kind == Op::Div) {
      const Quantity *Count = V->Operands[0]->Origin;
      if (Count->isWide() && Count->Means != Meaning::Length &&
          S.Traced.rangeOf(*S.Traced.formulaOf(Count)).Hi > 16 * At.most() &&
          any_of(S.Traced.formulaOf(Count)->Inputs, [&](unsigned Input) {
            return S.Traced[Input].Origin == InputOrigin::Argv;
          }))
        return true;
    } else {
      for (const Quantity *Input : V->inputs().take_front(MaxAround))
        Seen.insert({Input, InGrid});
    }
  }
  return false;
}

std::optional<DraftFinding> checkIndex(Solution &S, const Hazard &At,
                                       Evidence &Signs) {
  if (At.Kind == HazardKind::GridSide || At.Kind == HazardKind::Parse ||
      !At.Primary->In || !At.Primary->Home->Settings.isEnabled(Check::Index) ||
      (At.Kind == HazardKind::Counter && Signs.followsAnotherHazard(At)))
    return std::nullopt;
  DraftFinding V = {&At,       Check::Index,
                    {},        S.Paths.nearby(At.Primary, Indexing),
                    At.most(), largestTerm(S, At)};
  bool IsProven = S.AsWritten.ideal(At.Measured).Lo > At.most();
  erase_if(V.Others,
           [&](const Route &R) { return !matters(R, At, Signs, IsProven); });
  if (V.Others.empty())
    return std::nullopt;
  V.Main = V.Others.front();
  // Fingerprints were stored while this check numbered editions 0 and 1 alike.
  V.Edition = UINT8_MAX;
  for (const Route &R : V.Others)
    V.Edition = std::min<uint8_t>(V.Edition,
                                  (*R.To)->Edition > 1 ? (*R.To)->Edition : 0);
  if (V.Quoted != At.Primary)
    V.Most = V.Quoted->Type.max();
  V.IsAddedUp = At.isRunning() || isAddedUp(S, At);
  Signs.weigh(V);
  if (V.StaysLow && V.Main.By.Factor >= 1 &&
      S.buffers().touchedBy(*V.Main.To).empty() && hasWideGrid(S, At)) {
    V.StaysLow = false;
    V.Level = Risk::Medium;
    V.Reason = "its grid comes from a 64-bit count";
  }
  // Host code that has nothing to do with a GPU is not this check's business.
  if (V.StaysLow && !V.home().UsesGpu)
    return std::nullopt;
  V.Others.clear();
  if (ArrayRef<Touch> Touched = S.buffers().touchedBy(*V.Main.To);
      V.Buffers.empty() && Touched.size() == 1) {

    V.Buffers = {Touched[0].Of};
    if (std::optional<Note> Shown = allocationNote(*Touched[0].Of))
      V.Evidence.push_back(std::move(*Shown));
  }
  return V;
}

static std::string consequenceOf(const DraftFinding &V) {
  const Sink &End = *V.Main.To->Data;
  bool Signed = V.Quoted->Type.Signed;
  if (V.Of->Kind == HazardKind::Counter && !V.Of->isRunning())
    return Signed ? "it then usually turns negative, and the loop faults or "
                    "never ends"
                  : "the loop then never ends";
  if (End.For == Purpose::LibraryCount)
    return "'" + End.Api + "' then gets a wrong count";
  if (V.Main.AsLimit)
    return "elements are then skipped";
  return Signed ? "the offset then usually turns negative, and the access "
                  "faults or "
                  "hits other memory"
                : "the offset then wraps, and a wrong element is used";
}

void describeIndex(const DraftFinding &V, Finding &F) {
  const Sink &End = *V.Main.To->Data;
  const Description &D = V.described();
  bool Scaled = V.Main.By.Known != Scale::Unknown && V.Main.By.Factor >= 1;
  Number Elements = (V.Most + 1) * (Scaled ? V.Main.By.Factor : 1);
  F.BreaksAt = formatCount(Elements) + " elements";
  F.BreaksAtBytes = static_cast<double>(Elements) * End.UnitBytes;
  std::string Size =
      F.BreaksAt +
      (F.BreaksAtBytes > 0 ? " (" + formatBytes(F.BreaksAtBytes) + ")" : "");

  if (V.Of->isRunning())
    F.Message = "the loop adds up '" + V.Quoted->name().str() + "' in '" +
                D.TypeName + "', which overflows at " + Size + " of '" +
                End.Api + "'";
  else if (V.Of->Kind == HazardKind::Counter)
    F.Message = "the counter '" + D.Text + "' is '" + D.TypeName +
                "' and cannot reach its limit from " + Size + " on";
  else if (V.Level == Risk::Certain)
    F.Message = openingOf(V);
  else
    F.Message = openingOf(V) +
                (Scaled && V.Main.By.Known != Scale::AtLeast
                     ? " and overflows at "
                     : " and can overflow from ") +
                Size;
  if (End.For == Purpose::Subscript && V.Level != Risk::Certain &&
      V.Of->Kind != HazardKind::Counter)
    F.Message += " of '" + End.Api + "'";
  F.Message += ": " + consequenceOf(V);

  if (V.Of->Kind == HazardKind::Counter &&
      V.Quoted->Name->Where.Line != D.Where.Line)
    addNote(F, noteAt(V.home(), V.Quoted->Name->Where,
                      "'" + V.Quoted->name() + "' is declared here"));
  if (!End.WideApi.empty())
    addNote(F, noteAt(*V.Main.To->Home, End.Where,
                      "'" + End.WideApi + "' takes 64-bit counts"));
}

} // namespace alloclint
