// The part of Ranking that puts its results into the user's terms.

#include "checks/Entries.h"
#include "checks/Messages.h"
#include "checks/Ranking.h"
#include "solve/Polynomial.h"
#include "llvm/ADT/STLExtras.h"
#include <cmath>

using namespace llvm;

namespace alloclint {

/// A condition with more terms is shown as the source spells it.
static constexpr size_t MaxShownTerms = 6;

/// The memory of the largest GPU on sale, 288 GiB.
static constexpr Number LargestGpu = 288 * 0x1p30L;

static std::optional<uint64_t> asCount(std::optional<Number> N) {
  return N && *N > 0 && *N <= INT64_MAX
             ? std::optional(static_cast<uint64_t>(*N))
             : std::nullopt;
}

/// Each under its plain name, unless another of them has that too.
static std::vector<Input> describe(const Inputs &Traced,
                                   ArrayRef<unsigned> Numbers) {
  std::vector<Input> Result;
  for (unsigned Index : Numbers) {
    const InputSource &From = Traced[Index];
    Input &Shown =
        Result.emplace_back(Input{"", From.Origin, {}, asCount(From.Default)});
    if (!From.Name) {
      Shown.Name = "unnamed" + std::to_string(Result.size());
      continue;
    }
    bool IsAmbiguous = any_of(Numbers, [&](unsigned Other) {
      return Other != Index && Traced[Other].Name &&
             Traced[Other].Name->plain() == From.Name->plain();
    });
    Shown.Name = IsAmbiguous ? From.Name->Qualified : From.Name->plain().str();
    Shown.Where = From.Home->locate(From.Name->Where).value_or(Location());
  }
  return Result;
}

DraftLimit Ranking::limitOf(const Verdict &V) {
  Inputs *Traced = &S.Traced;
  Break At = breakOf(*Traced, V, V.Calls);
  if (At.Size->Inputs.empty() && At.Size->IsBounded) {
    Traced = Constants
                 ? &*Constants
                 : &Constants.emplace(S.AsWritten, /*NamesConstants=*/true);
    At = breakOf(*Traced, V, V.Calls);
  }

  DraftLimit Draft;
  Limit &L = Draft.Shown;
  ArrayRef<unsigned> Numbers = At.Size->Inputs;
  L.Inputs = describe(*Traced, Numbers);
  L.Most = static_cast<uint64_t>(V.Most);
  Draft.IsExact = At.Size->IsSingle;
  Draft.IsRemote = V.Level == Risk::Low;
  L.Postfix = At.Size->postfix();
  L.LargestEqual = At.Largest;
  L.DeviceBytes = asCount(deviceBytes(*Traced, V, At));

  auto NameOf = [&](unsigned Input) {
    return L.Inputs[find(Numbers, Input) - Numbers.begin()].Name;
  };
  auto IdentityOf = [&](unsigned Input) {
    return (*Traced)[Input].Name ? (*Traced)[Input].Name->Qualified
                                 : V.described().Tokens;
  };
  auto Breaking = static_cast<Number>(At.Largest.value_or(L.Most)) + 1;
  std::optional<Polynomial> Terms = Polynomial::of(
      *At.Size, [&](unsigned) { return Interval::point(Breaking); });
  std::string Bound = " > " + std::to_string(L.Most);
  bool IsNamed =
      Terms && !Numbers.empty() &&
      all_of(Numbers, [&](unsigned Input) { return (*Traced)[Input].Name; });
  L.Condition =
      (IsNamed && Terms->size() <= MaxShownTerms ? Terms->text(NameOf)
                                                 : V.described().Text) +
      Bound;
  Draft.Key =
      (IsNamed ? Terms->leading().text(IdentityOf) : V.described().Tokens) +
      Bound;
  return Draft;
}

DraftLimit Ranking::limitOf(const Proofs::FirstLimit &First,
                            ArrayRef<const DraftLimit *> Drafts) {
  const Entry &E = *First.Breaks;
  DraftLimit Draft;
  for (const DraftLimit *Each : Drafts)
    if (Each->Shown.LargestEqual == First.Largest &&
        (Draft.Key.empty() || Each->order() < Draft.order()))
      Draft = *Each;
  Limit &L = Draft.Shown;
  if (Draft.Key.empty()) {
    Draft.Key = L.Condition = conditionOf(E);
    L.Most = static_cast<uint64_t>(E.Most);
    L.LargestEqual = First.Largest;
  }
  // The proof is about all of these at that size.
  for (const InputVariable *Each : First.Inputs) {
    const Naming &Name = *Each->Name;
    const Location Where = Each->Home->locate(Name.Where).value_or(Location());
    if (any_of(L.Inputs, [&](const Input &In) {
          return Name.answersTo(In.Name) && In.Where.File == Where.File &&
                 In.Where.Offset == Where.Offset;
        }))
      continue;
    const bool IsAmbiguous =
        any_of(First.Inputs, [&](const InputVariable *Other) {
          return Other != Each && Other->Name->plain() == Name.plain();
        });
    Input &New = L.Inputs.emplace_back(
        Input{IsAmbiguous ? Name.Qualified : Name.plain().str(),
              Each->Origin,
              Where,
              {}});
    if (const Formula *Own = S.Traced.formulaOf(
            Each->Reads.empty() ? Each->Holders.front() : Each->Reads.front());
        Own->Is == Formula::Input) {
      New.Origin = S.Traced[Own->Inputs[0]].Origin;
      New.Default = asCount(S.Traced[Own->Inputs[0]].Default);
    }
  }
  L.IsProved = true;
  L.Where = doubtAbout(E).Where;
  return Draft;
}

std::optional<Number> Ranking::sizeThatFillsGpu() {
  const uint64_t Given = S.P.Parts[0].Data->Settings.DeviceBytes;
  const Number Capacity = Given ? static_cast<Number>(Given) : LargestGpu;
  auto IsFull = [&](Number Size) {
    auto At = [&](unsigned Input) {
      return Interval::point(
          S.Traced[Input].Origin == InputOrigin::Hardware ? 1 : Size);
    };
    return std::max(memory(S.Traced).onDevice(At),
                    memory(S.Traced).largestBuffer(At)) > Capacity;
  };
  Number Fits = 1, Fills = Capacity + 1;
  if (!IsFull(Fills))
    return std::nullopt;
  while (Fills > Fits * 1.01L) {
    const Number Middle = std::sqrt(Fits * Fills);
    (IsFull(Middle) ? Fills : Fits) = Middle;
  }
  return std::ceil(Fills);
}

void Ranking::summarize(ArrayRef<Verdict> Verdicts, ProgramSummary &Summary) {
  Summary.IsAssumed = S.P.IsAssumed;
  if (!S.P.IsAssumed)
    return;
  std::vector<unsigned> Open = memory(S.Traced).deviceInputs();
  for (const Verdict &V : Verdicts)
    if (V.Level > Risk::Low)
      append_range(Open, formulaOf(S.Traced, V, V.Calls)->Inputs);
  sort(Open);
  Open.erase(unique(Open), Open.end());
  erase_if(Open, [&](unsigned Input) {
    return S.Traced[Input].Assumed ||
           S.Traced[Input].Origin == InputOrigin::Hardware;
  });
  Summary.Unassumed = describe(S.Traced, Open);
  Number Bytes = memory(S.Traced).onDevice([&](unsigned Input) {
    return Interval::point(std::max<Number>(S.Traced[Input].range().Lo, 1));
  });
  // With a size still open, "at least 8 bytes" would be true but of no use.
  if (Bytes >= 0x1p20L ||
      all_of(memory(S.Traced).deviceInputs(),
             [&](unsigned Input) { return S.Traced[Input].range().isPoint(); }))
    Summary.DeviceBytes = asCount(Bytes);
}

} // namespace alloclint
