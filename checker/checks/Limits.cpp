#include "checks/Limits.h"
#include "checks/Entries.h"
#include "checks/GpuData.h"
#include "solve/Polynomial.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include <set>

using namespace llvm;

namespace alloclint {

/// A formula with more terms is not shown.
static constexpr size_t MaxShownTerms = 6, MaxBriefTerms = 2;
/// "At least 28 bytes" would be true, but of no use.
static constexpr Number LeastShownBytes = 0x1p20L;

static std::optional<uint64_t> asCount(std::optional<Number> N) {
  return N && *N > 0 && *N <= INT64_MAX
             ? std::optional(static_cast<uint64_t>(*N))
             : std::nullopt;
}

static Location placeOf(const Module &Home, const Position &Where) {
  return Home.locate(Where).value_or(Location());
}

/// Its plain name, unless another of these has that too.
static std::string nameAmong(const Summaries &Traced, unsigned Own,
                             ArrayRef<unsigned> All) {
  const Quantity *At = Traced[Own].At;
  const bool IsAmbiguous = any_of(All, [&](unsigned Other) {
    return Other != Own && Traced[Other].isNamed() &&
           Traced[Other].At->name() == At->name();
  });
  return IsAmbiguous ? At->Name->Qualified : At->name().str();
}

/// Those of the symbols that a user supplies or edits.
static std::vector<Input> inputsAmong(const Summaries &Traced,
                                      ArrayRef<unsigned> Symbols) {
  std::vector<Input> Found;
  for (unsigned Each : Symbols)
    if (const FormulaSymbol &Own = Traced[Each]; Own.Is >= FormulaSymbol::Input)
      Found.push_back({nameAmong(Traced, Each, Symbols), Own.Origin,
                       placeOf(*Own.At->Home, Own.At->Name->Where),
                       asCount(Own.Default), Own.isFixed()});
  return Found;
}

namespace {

/// All are empty unless every symbol of the formula has a name that --assume
/// takes.
struct Spelling {
  std::string Whole, Brief;
  /// Of the leading terms alone, so `w * h - 1` has the key of `h * w`.
  std::string Key;
};

} // namespace

/// A side of a `dim3` that the program computes means nothing to its user.
static bool isReadable(const FormulaSymbol &Own) {
  return Own.Is >= FormulaSymbol::Input ||
         (Own.isNamed() && Own.Origin != InputOrigin::Hardware &&
          !Own.At->name().contains('.'));
}

static Spelling spell(const Summaries &Traced, const Formula &F,
                      Number Times = 1) {
  std::optional<Polynomial> Terms =
      Polynomial::of(F, [](unsigned) { return Interval::point(0x1p15L); });
  if (!Terms || Terms->leading().Terms.count({}) || !Terms->size() ||
      any_of(F.Inputs, [&](unsigned Each) {
        return !isReadable(Traced[Each]) && Terms->has(Each);
      }))
    return {};
  for (Number &Coefficient : make_second_range(Terms->Terms))
    Coefficient *= Times;
  auto NameOf = [&](unsigned Each) {
    return nameAmong(Traced, Each, F.Inputs);
  };
  const Polynomial Leading = Terms->leading();
  Spelling Result = {Terms->size() > MaxShownTerms ? "" : Terms->text(NameOf)};
  // What is subtracted is the last index's distance from the end, and a
  // fraction is rounding.
  const auto Lesser = make_filter_range(Terms->Terms, [&](const auto &Term) {
    return !Leading.Terms.count(Term.first) && Term.second >= 1;
  });
  const size_t Added = std::distance(Lesser.begin(), Lesser.end());
  if (Leading.size() <= MaxBriefTerms)
    Result.Brief = !Added ? Leading.text(NameOf)
                   : Terms->size() <= MaxBriefTerms
                       ? Result.Whole
                       : Leading.text(NameOf) + " + ...";
  std::set<std::string> Keys;
  for (const auto &[Term, Coefficient] : Leading.Terms) {
    std::multiset<StringRef> Names;
    for (unsigned Each : Term)
      Names.insert(Traced[Each].At->name());
    Keys.insert(join(Names, "*") + "*" +
                std::to_string(static_cast<double>(Coefficient)));
  }
  Result.Key = join(Keys, "+");
  return Result;
}

/// The nearest function that leads to F, and that nothing calls.
static const Procedure *entryPointOf(const Procedure *F) {
  SmallSetVector<const Procedure *, 8> Seen;
  Seen.insert(F);
  for (size_t Next = 0; F && Next < Seen.size(); ++Next) {
    if (Seen[Next]->Callers.empty())
      return Seen[Next];
    for (const Invocation *Call : Seen[Next]->Callers)
      if (Call->Caller)
        Seen.insert(Call->Caller);
  }
  return F;
}

/// Of the buffers that V touches, the one that is surest to break with it.
const Buffer *LimitWriter::bufferOf(const DraftFinding &V) {
  SmallVector<const Buffer *, 2> Choices = V.Buffers;
  if (Choices.empty())
    for (const Touch &T : S.buffers().touchedBy(*V.Main.To))
      Choices.push_back(T.Of);
  auto Order = [&](const Buffer *B) {
    const Formula &Size = *S.Traced.formulaOf(B->Allocation->Size, B->Calls);
    const bool IsRelated = any_of(Size.Inputs, [&](unsigned Each) {
      return is_contained(V.Breaks.Size->Inputs, Each);
    });
    return std::tuple(Size.Inputs != V.Breaks.Size->Inputs, !IsRelated,
                      Size.Inputs.empty(), isOnHost(B), B->Named.Name.empty());
  };
  return Choices.empty()
             ? nullptr
             : *min_element(Choices, [&](const Buffer *A, const Buffer *B) {
                 return Order(A) < Order(B);
               });
}

void LimitWriter::setBuffer(DraftLimit &Draft, Summaries &Traced,
                            const Buffer &B, double ElementBytes) {
  const Use &Made = *B.Allocation;
  Limit &L = Draft.Shown;
  const BufferName &Named = B.Named;
  Draft.IsHostBuffer = isOnHost(&B);
  L.Buffers = {Named.Name.empty() ? Made->Api + "()" : Named.Name.str()};
  L.Where = Named.Home && B.Calls.size() ? placeOf(*Named.Home, Named.Where)
                                         : placeOf(*Made.Home, Made->Where);
  const bool IsWhole =
      Made->Counts == Measure::Bytes ||
      (Made->Counts == Measure::Elements && Made->UnitBytes > 0);
  const Spelling Elements =
      IsWhole ? spell(Traced, *Traced.formulaOf(Made.Size, B.Calls),
                      Made->UnitBytes / ElementBytes)
              : Spelling();
  if (!Elements.Brief.empty() && !L.Unit.empty())
    L.Size = Elements.Brief;
  Draft.FormulaKey = Elements.Key.empty() && B.Calls.empty() && !Named.IsMember
                         ? Draft.FormulaKey
                         : Elements.Key;
  if (Named.IsMember)
    Draft.MemberKey =
        (sys::path::filename(placeOf(*Named.Home, Named.Where).File) + ":" +
         Named.Name.substr(Named.Name.rfind('.') + 1))
            .str();
}

void LimitWriter::setSubject(DraftLimit &Draft, Summaries &Traced,
                             const DraftFinding &V) {
  Limit &L = Draft.Shown;
  const Use &End = *V.Main.To;
  L.Where = placeOf(*End.Home, End->Where);
  L.Count = L.Most + 1;
  const BufferName *Given = S.P.IsLibrary && End->For == Purpose::Subscript
                                ? S.Pointers.parameterBehind(End)
                                : nullptr;
  const Buffer *B =
      V.Of->Kind == HazardKind::GridSide || Given ? nullptr : bufferOf(V);
  Draft.IsOnHost =
      (B ? isOnHost(B)
         : V.Kind != Check::Launch && !isGpuAllocation(End->For)) &&
      End->For != Purpose::GpuCopy && End->For != Purpose::LibraryCount &&
      !(End.In && End.In->Entry->OnDevice) &&
      (&Traced != &S.Traced ||
       none_of(V.Breaks.Size->Inputs,
               [&](unsigned Each) { return OnDevice.count(Each); }));
  if (V.Kind == Check::Launch && !B) {
    const bool IsSide = V.Of->Kind == HazardKind::GridSide;
    L.Subject = IsSide ? std::string("the ") + "xyz"[V.Quoted->Axis] +
                             " side of the grid"
                       : "the grid";
    L.Unit = IsSide ? "blocks" : "";
    Draft.FormulaKey = IsSide && !Draft.FormulaKey.empty()
                           ? "side " + Draft.FormulaKey
                           : Draft.FormulaKey;
    return;
  }

  // The step is the buffer's count, unless more factors join it on the way.
  const BufferName *Named = B ? &B->Named : Given;
  const double Known = Named && Named->ElementBytes > 0 ? Named->ElementBytes
                       : End->For == Purpose::Subscript ? End->UnitBytes
                                                        : 0;
  const double ElementBytes = Known > 0 ? Known : std::max(End->UnitBytes, 1.0);
  // In `(size_t)page * size + head * width`, the narrow term spans only a page.
  const bool IsInner =
      End->For == Purpose::Subscript && V.Main.By.Known == Scale::Offset &&
      V.Of->Kind == HazardKind::Product && End.Size->Origin->isWide() &&
      End.Size->Origin->Kind == Op::Add;
  if (V.Main.By.Known <= Scale::Offset && !IsInner &&
      (!V.IsAddedUp || V.Of->isRunning()) && V.breakingUnits() >= 1 &&
      End->For != Purpose::LibraryCount && V.Kind != Check::Launch &&
      (End->Counts == Measure::Bytes || End->Counts == Measure::Elements)) {
    L.Bytes = static_cast<double>(V.breakingUnits()) * End->UnitBytes;
    L.Count =
        asCount(End->UnitBytes > 0 ? L.Bytes / ElementBytes : V.breakingUnits())
            .value_or(L.Count);
    L.Unit =
        Known > 0 || End->Counts == Measure::Elements ? "elements" : "bytes";
    L.Size = spell(Traced, *V.Breaks.Size,
                   static_cast<Number>(L.Count) / (V.Most + 1))
                 .Brief;
  }
  if (B) {
    setBuffer(Draft, Traced, *B, ElementBytes);
    // The line that computes the size says more than a wrapper's or a member's.
    if (isSizeCheck(V.Kind) && !B->Calls.empty())
      L.Where = placeOf(V.home(), V.described().Where);
    return;
  }
  if (End->For == Purpose::Capacity) {
    L.Subject = "the size that is compared with the GPU's memory";
    return;
  }
  L.Element = S.P.IsLibrary && Known == End->UnitBytes ? End->Element : "";
  L.Buffers = {Given                            ? Given->Name.str()
               : End->For == Purpose::Subscript ? End->Api
                                                : End->Api + "()"};
  L.EntryPoint = Given ? S.Pointers.signatureOf(Given->In) : L.EntryPoint;
  if (Given) {
    L.Where = placeOf(*Given->Home, Given->Where);
    Draft.MemberKey = L.Buffers[0];
  }
}

DraftLimit LimitWriter::limitOf(const DraftFinding &Given) {
  DraftFinding V = Given;
  const bool IsConstant =
      V.Breaks.Size->Inputs.empty() && V.Breaks.Size->IsBounded;
  Summaries &Traced = IsConstant ? constants().Traced : S.Traced;
  if (IsConstant)
    V.Breaks = breakOf(Traced, constants().Held, V,
                       Traced.formulaOf(V.measured(V.Quoted), V.Calls),
                       constants().Breaks);
  const Formula &Size = *V.Breaks.Size;
  const Spelling Own = spell(Traced, Size);
  DraftLimit Draft = {{},
                      Own.Key,
                      "",
                      "",
                      static_cast<double>(V.Breaks.Load),
                      Size.IsSingle,
                      V.Level == Risk::Low};
  Limit &L = Draft.Shown;
  L.Most = static_cast<uint64_t>(V.Most);
  L.Size = Own.Brief;
  L.Condition = (Own.Whole.empty() ? V.described().Text : Own.Whole) + " > " +
                std::to_string(L.Most);
  L.Inputs = inputsAmong(Traced, Size.Inputs);
  if (L.Inputs.size() == Size.Inputs.size()) {
    L.Postfix = Size.postfix();
    L.LargestEqual = V.Breaks.Largest;
  }
  if (V.Breaks.DeviceBytes >= LeastShownBytes)
    L.DeviceBytes = asCount(V.Breaks.DeviceBytes);
  if (const Procedure *Entry =
          S.P.IsLibrary ? entryPointOf(V.Quoted->In) : nullptr) {
    L.EntryPoint = S.Pointers.signatureOf(Entry);
    Draft.EntryFile = Entry->Home->Files[0];
  }
  Draft.IsTable = !S.P.IsLibrary && !IsConstant && Held.isTable(Size);
  setSubject(Draft, Traced, V);
  if (L.Size.empty() && L.Unit.empty())
    L.Size = "'" + V.described().Text + "'";
  Draft.PlaceKey =
      (L.EntryPoint.empty() ? sys::path::filename(L.Where.File).str() : "") +
      " " + L.Subject;
  return Draft;
}

/// For a first limit that no finding has, such as that of a constant size.
DraftLimit LimitWriter::limitOfEntry(const Proofs::FirstLimit &First) {
  const Entry &E = *First.Breaks;
  DraftLimit Draft;
  Limit &L = Draft.Shown;
  Draft.FormulaKey = L.Condition = conditionOf(E);
  L.Most = static_cast<uint64_t>(E.Most);
  L.Count = L.Most + 1;
  L.LargestEqual = First.Largest;
  L.Where = cite(E).Where;
  L.Subject = subjectOf(E);
  if (E.Says == Entry::Launches) {
    L.Unit = E.Sides.size() == 1 && E.Most >= MaxGridSide ? "blocks" : "";
    return Draft;
  }
  // A buffer whose elements or bytes pass the step's limit at just this size.
  Summaries &Traced =
      First.Inputs.front()->IsSizeConstant ? constants().Traced : S.Traced;
  for (const Buffer &B : S.buffers().All) {
    const Formula &Size = *Traced.formulaOf(B.Allocation->Size, B.Calls);
    const double ElementBytes = B.Named.ElementBytes;
    auto Bytes = [&](uint64_t Side) {
      return (*B.Allocation)->UnitBytes *
             Size.at([&](unsigned Each) {
                   return Interval::point(
                       is_contained(First.Inputs, Traced[Each].At->Holds)
                           ? static_cast<Number>(Side)
                           : Traced[Each].Default.value_or(0));
                 })
                 .Hi;
    };
    for (const Number Unit : {Number{ElementBytes}, Number{1}})
      if (const Number Most = (E.Most + 1) * Unit;
          ElementBytes > 0 && Bytes(First.Largest) <= Most &&
          Bytes(First.Largest + 1) >= Most &&
          (L.Buffers.empty() || !isOnHost(&B))) {
        L.Subject.clear();
        L.Unit = "elements";
        L.Bytes = static_cast<double>(Most);
        L.Count = static_cast<uint64_t>(Most / ElementBytes);

        setBuffer(Draft, Traced, B, ElementBytes);
        if (!isOnHost(&B))
          return Draft;
      }
  }
  return Draft;
}

DraftLimit LimitWriter::limitOf(const Proofs::FirstLimit &First,
                                ArrayRef<const DraftLimit *> Drafts) {
  const DraftLimit *Same = nullptr;
  for (const DraftLimit *Each : Drafts)
    if (Each->Shown.LargestEqual == First.Largest &&
        (!Same || Each->order() < Same->order()))
      Same = Each;
  DraftLimit Draft = Same ? *Same : limitOfEntry(First);
  Limit &L = Draft.Shown;
  // The proof is about all of these at that size, and about no other.
  Summaries &Traced =
      First.Inputs.front()->IsSizeConstant ? constants().Traced : S.Traced;
  std::vector<Input> Proved;
  for (const InputVariable *Each : First.Inputs) {
    const Naming &Name = *Each->Name;
    const bool IsAmbiguous =
        any_of(First.Inputs, [&](const InputVariable *Other) {
          return Other != Each && Other->Name->plain() == Name.plain();
        });
    Input &New = Proved.emplace_back(
        Input{IsAmbiguous ? Name.Qualified : Name.plain().str(),
              Each->Origin,
              placeOf(*Each->Home, Name.Where),
              {}});
    for (const Quantity *Holder : Each->Holders)
      if (const Formula *Own = Traced.formulaOf(Holder);
          Own->Is == Formula::Input) {
        New.Origin = Traced[Own->Inputs[0]].Origin;
        New.Default = asCount(Traced[Own->Inputs[0]].Default);
      }
  }
  // The postfix form numbers the inputs, so theirs keep their places.
  auto IsSame = [](const Input &A, const Input &B) {
    return A.Where.File == B.Where.File && A.Where.Offset == B.Where.Offset &&
           (endsName(A.Name, B.Name) || endsName(B.Name, A.Name));
  };
  auto Has = [&](ArrayRef<Input> All, const Input &One) {
    return any_of(All, [&](const Input &Each) { return IsSame(Each, One); });
  };
  if (!all_of(L.Inputs, [&](const Input &Each) {
        return Each.IsGiven || Has(Proved, Each);
      })) {
    L.Inputs.clear();
    L.Postfix.clear();
  }

  for (Input &Each : Proved)
    if (auto Old = find_if(
            L.Inputs, [&](const Input &Known) { return IsSame(Known, Each); });
        Old == L.Inputs.end())
      L.Inputs.push_back(std::move(Each));
    else
      *Old = std::move(Each);
  L.IsShape =
      Proved.size() > 1 &&
      (&Traced == &S.Traced ? Held : constants().Held).isShape(First.Inputs);
  L.IsProved = true;
  L.IsTight = First.IsTight;
  L.Next = cite(*First.Breaks);
  return Draft;
}

void LimitWriter::summarize(ArrayRef<DraftFinding> Drafted,
                            ProgramSummary &Summary) {
  Summary.IsAssumed = S.P.isAssumed();
  if (!Summary.IsAssumed)
    return;
  std::set<unsigned> Open = OnDevice;
  for (const DraftFinding &V : Drafted)
    if (V.Level > Risk::Low)
      Open.insert(V.Breaks.Size->Inputs.begin(), V.Breaks.Size->Inputs.end());
  Summary.Unassumed = inputsAmong(
      S.Traced, to_vector(make_filter_range(Open, [&](unsigned Each) {
        return !S.Traced[Each].isFixed();
      })));
  const Number Bytes = Held.onDevice([&](unsigned Each) {
    return Interval::point(std::max<Number>(S.Traced[Each].range().Lo, 1));
  });
  if (Bytes >= LeastShownBytes || all_of(OnDevice, [&](unsigned Each) {
        return S.Traced[Each].range().isPoint();
      }))
    Summary.DeviceBytes = asCount(Bytes);
}

} // namespace alloclint
