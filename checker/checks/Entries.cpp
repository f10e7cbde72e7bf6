#include "checks/Entries.h"

#include "checks/Messages.h"
#include "checks/Ranking.h"
#include "checks/Sites.h"
#include "solve/BufferSteps.h"
#include "solve/Feeders.h"
#include "solve/Repairs.h"
#include "solve/Steps.h"

using namespace llvm;

namespace alloclint {

/// How many entries a verdict cites.
static constexpr size_t MaxCited = 5;
/// Later than any finding that a check reports; see Finding::Edition.
static constexpr uint8_t LedgerEdition = UINT8_MAX;

std::string subjectOf(const Entry &E) {
  if (E.Says == Entry::IsRead)
    return "'" + E.Input->Name->plain().str() + "'";
  if (E.Says == Entry::Launches || E.Says == Entry::Passes)
    return E.Subject;
  if (E.Shown)
    return "'" + E.Shown->Text + "'";
  return E.At->Name ? "'" + E.At->name().str() + "'" : "a value";
}

static std::string typeOf(const Entry &E) {
  return E.Shown && E.Says == Entry::Fits
             ? "'" + E.Shown->TypeName + "'"
             : std::to_string(E.Says == Entry::IsRead
                                  ? E.Input->Reader->Type.Bits
                                  : E.At->Type.Bits) +
                   " bits";
}

static std::string describeOpen(const Entry &E) {
  switch (E.Says) {
  case Entry::Fits:
    return subjectOf(E) + " may not fit " + typeOf(E);
  case Entry::IsRead:
    return subjectOf(E) + " is read into " + typeOf(E) +
           ", which may not hold it";
  case Entry::StaysAboveZero:
    return subjectOf(E) + " is unsigned, and may go below zero";
  case Entry::IsExact:
    return subjectOf(E) + " is converted to 'float', which may round it";
  case Entry::CountsElements:
    return "the index into '" + (*E.Subscript)->Api +
           "' is stored in 32 bits, which may not reach all elements";
  case Entry::Launches:
    return E.Subject + " may pass " + formatCount(E.Most);
  case Entry::Passes:
    return E.Subject + " may pass " + formatCount(E.Most) +
           ", where a guard stops the program";
  case Entry::Unseen:
    return E.Subject;
  }
  llvm_unreachable("every claim is handled");
}

static std::string describeCertain(const Entry &E, Interval Range) {
  const bool IsBelow = Range.Hi < 0;
  return subjectOf(E) + " is " +
         (IsBelow
              ? "too far below zero"
              : (Range.isPoint() && Range.Lo <= INT64_MAX ? "" : "at least ") +
                    formatCount(std::min<Number>(Range.Lo, INT64_MAX)) +
                    ", too large") +
         (E.Says == Entry::Launches
              ? " for the hardware, which allows " + formatCount(E.Most) +
                    ": the launch fails"
          : E.Says == Entry::Passes
              ? " for a guard that allows " + formatCount(E.Most) +
                    ": the program stops"
          : E.Says == Entry::IsRead
              ? " for the " + typeOf(E) + " that it is read into"
              : " for " + typeOf(E));
}

static Location placeOf(const Entry &E) {
  return E.Home->locate(E.Where).value_or(Location{E.Home->Files[0], 0, 1, 1});
}

CitedEntry cite(const Entry &E) {
  return {placeOf(E), describeOpen(E), E.Says == Entry::Unseen};
}

std::string conditionOf(const Entry &E) {
  if (E.Says == Entry::StaysAboveZero || E.Says == Entry::CountsElements)
    return describeOpen(E);
  return StringRef(subjectOf(E)).trim('\'').str() + " > " + formatCount(E.Most);
}

/// The whole expression that V is a step of.
static const Quantity *rootOf(const Quantity *V) {
  while (V->Parent && V->Parent->isOperation() && V->Parent->isNarrow())
    V = V->Parent;
  return V;
}

namespace {

class EntryWriter {
public:
  EntryWriter(Solution &S, Proofs &Proved, const FoundHazards &Hazards,
              ProgramReport &Report);
  void run();

private:
  static std::vector<const Quantity *> membersOf(const Proofs &Proved,
                                                 const FoundHazards &Hazards);
  bool canBeWidened(const Entry &E) const;
  Standing standingOf(const Entry &E);
  Check checkOf(const Entry &E) const;
  std::optional<size_t> hazardCovering(const Entry &E) const;
  ProgramFinding &findingFor(const Entry &E);
  void show(const Entry &E, PlacedFinding &Seen);
  void add(const Entry &E, const Standing &Own);

  Solution &S;
  Proofs &Proved;
  const Relevance &Matters;
  ProgramReport &Report;
  const Repairs Buffers;
  const BitVector Allocates, Launches;
  BitVector FedByInput;
  bool IsRemote;
  /// Only for measuring.
  std::optional<SiteWriter> Sites;
  /// Indices of findings: by a hazard's step or a grid's side, and by an
  /// expression's root.
  DenseMap<const Quantity *, size_t> ByStep, BySide, ByRoot;
};

std::vector<const Quantity *>
EntryWriter::membersOf(const Proofs &Proved, const FoundHazards &Hazards) {
  std::vector<const Quantity *> Members;
  for (const Hazard *At : make_first_range(Hazards))
    Members.push_back(At->Primary);
  for (const Entry *E : Proved.Open)
    if (E->At &&
        (E->TakesWiderType ||
         !is_contained({Entry::Fits, Entry::Launches, Entry::Passes}, E->Says)))
      Members.push_back(E->At);
  return Members;
}

EntryWriter::EntryWriter(Solution &S, Proofs &Proved,
                         const FoundHazards &Hazards, ProgramReport &Report)
    : S(S), Proved(Proved), Matters(Proved.Book.Matters), Report(Report),
      Buffers(S.P, Matters, S.buffers(), membersOf(Proved, Hazards)),
      Allocates(feedersOf(S.P, sinksOf(S.P, isGpuAllocation), isOperandOf)),
      Launches(feedersOf(S.P, sinksOf(S.P, isGrid), isOperandOf)) {
  std::vector<const Quantity *> Holders;
  for (const InputVariable &Input : S.P.Inputs)
    append_range(Holders, Input.Holders);
  FedByInput = Matters.fedBy(Holders);
  IsRemote = none_of(Report.Findings,
                     [](const ProgramFinding &Each) {
                       return Each.Seen.IsReported && Each.Seen.TakesRemedy;
                     }) &&
             Proved.isRemote();
  if (any_of(S.P.Parts, [](const Program::Part &Each) {
        return Each.Data->Settings.ListsSites;
      }))
    Sites.emplace(S, Report.Sites);
  for (auto [Index, Each] : enumerate(Hazards)) {
    auto [At, Judged] = Each;
    PlacedFinding &Seen = Report.Findings[Index].Seen;
    if (At->Kind == HazardKind::GridSide) {
      BySide[Judged->Main.To->Size] = Index;
      continue;
    }
    for (const Quantity *Step : At->Steps) {
      ByStep[Step] = Index;
      if (Sites && Seen.IsReported)
        Sites->add(Step, Seen);
    }
    Seen.Shown.InLedger.Repair = Buffers.nameOf(At->Primary);
    Seen.Shown.InLedger.StartsRepair = Seen.IsReported;
  }
}

/// What overflows in a small run already is no matter of size.
bool EntryWriter::canBeWidened(const Entry &E) const {
  if (!E.TakesWiderType || !E.At->Described || E.Shown != E.At->Described)
    return false;
  return E.Says == Entry::IsRead ||
         (!S.Small.wraps(E.At) &&
          (Matters.ReachesSink[E.At->Id] || !E.At->isProduct() ||
           fits(E.At, S.Small.Known)));
}

Standing EntryWriter::standingOf(const Entry &E) {
  Standing Own;
  if (E.Says == Entry::Passes)
    return Own;
  Own.IsUnseen = E.Says == Entry::Unseen;
  const bool IsNarrow = E.TakesWiderType || E.Says == Entry::CountsElements;
  // A long, thin shape passes 65,535 blocks in y while the GPU is nearly empty,
  // and a guard can refuse it.
  const bool TakesGuard =
      E.Side != NoIndex && E.Side % 3 && !E.Home->Repairs.SideNeeds.empty();
  Own.IsLeft =
      IsNarrow || Own.IsUnseen || TakesGuard || Proved.breaksBeforeGpuIsFull(E);
  if (!E.At ||
      (!IsNarrow && (E.Says == Entry::Fits || E.Says == Entry::Launches)))
    return Own;
  const bool HasBuffer = Matters.allocationFor(E.At);
  const bool Steers = Matters.ReachesSink[E.At->Id] ||
                      (HasBuffer && Matters.ReachesTest[E.At->Id]);
  Own.Repair = Buffers.nameOf(E.At);
  Own.Blocks = Own.IsUnseen
                   ? Steers || HasBuffer
                   : Own.IsLeft && Steers && E.Says != Entry::StaysAboveZero;
  Own.IsRemote = IsRemote && E.TakesWiderType;
  // What no input feeds, or is open in a small run too, is open for want of a
  // range, and not for its size.
  Own.StartsRepair = canBeWidened(E) && (Steers || HasBuffer) &&
                     Buffers.isOnGpu(E.At) &&
                     (E.Says == Entry::IsRead ||
                      (FedByInput[E.At->Id] && fits(E.At, S.Small.Known)));
  return Own;
}

Check EntryWriter::checkOf(const Entry &E) const {
  if (E.At && E.Says != Entry::Launches && Allocates[E.At->Id])
    return Check::Alloc;
  return E.Says == Entry::Launches || (E.At && Launches[E.At->Id])
             ? Check::Launch
             : Check::Index;
}

std::optional<size_t> EntryWriter::hazardCovering(const Entry &E) const {
  const bool IsSide = E.Says == Entry::Launches && E.Sides.size() == 1;
  const auto &Known = IsSide ? BySide : ByStep;
  const auto Found = Known.find(E.At);
  return Found != Known.end() && (IsSide || E.TakesWiderType)
             ? std::optional(Found->second)
             : std::nullopt;
}

ProgramFinding &EntryWriter::findingFor(const Entry &E) {
  if (std::optional<size_t> Index = hazardCovering(E))
    return Report.Findings[*Index];
  const bool Widens = canBeWidened(E);
  size_t Index = Report.Findings.size();
  if (Widens)
    Index = ByRoot.try_emplace(rootOf(E.At), Index).first->second;
  if (Index == Report.Findings.size()) {
    const Location Where = placeOf(E);
    ProgramFinding &New = Report.Findings.emplace_back(
        ProgramFinding{{digest(Where.File), Where.Offset}, {}});
    New.EntryKey =
        digest(encode(
            E.Says, E.Shown ? E.Shown->Tokens : "", static_cast<double>(E.Most),
            E.Sides.empty() ? 0
                            : E.Sides.size() * 8 + (find(E.Grid, E.Sides[0]) -
                                                    E.Grid.begin()))) |
        1;
    New.Seen.Shown.Kind = checkOf(E);
    New.Seen.Shown.Where = Where;
    New.Seen.TakesRemedy = Widens;
    New.Seen.IsSuppressed = E.Shown && E.Shown->Suppressed;
  }
  if (Widens)
    addToViews(Report.Findings[Index].Seen, S.P, E.At);
  return Report.Findings[Index];
}

/// Describes a finding that no check reports, and decides whether it is shown.
void EntryWriter::show(const Entry &E, PlacedFinding &Seen) {
  Finding &F = Seen.Shown;
  const bool IsCertain = Proved.isCertain(E);
  if (F.InLedger.IsHidden && !IsCertain)
    return;
  F.Level = IsCertain ? Risk::Certain : Risk::Low;
  F.Message =
      IsCertain ? describeCertain(E, Proved.measure(E)) : describeOpen(E);
  F.Reason = !IsCertain        ? "nothing shows that it gets that large"
             : S.P.isAssumed() ? "the assumed values overflow"
                               : "the values in the source overflow";
  F.BreaksAt = formatCount(E.Most + 1);
  F.Where = placeOf(E);
  F.End = E.Shown ? E.Home->locate(E.Shown->End).value_or(F.Where) : F.Where;
  F.Function = E.Shown ? E.Shown->Function : "";
  F.Expression = E.Shown ? E.Shown->Tokens : "";
  F.Edition = LedgerEdition;
  if (const Quantity *Counter =
          E.Says == Entry::Fits && E.At->IsStep ? E.At->Operands[0] : nullptr;
      Counter && Counter->Name && Counter->Name->Where.Line != E.Where.Line)
    addNote(F, noteAt(*Counter->Home, Counter->Name->Where,
                      "'" + Counter->name() + "' is declared here"));
  if (E.Says == Entry::CountsElements)
    addNote(
        F,
        noteAt(
            *E.Home, E.Where,
            "no fix: this index is loaded from memory; store it in 64 bits"));
  const bool IsWidened = E.TakesWiderType && E.Says == Entry::Fits;
  // A count that is rounded up to whole blocks is the one sum worth a warning.
  const bool RoundsUpGrid = IsWidened && E.At->Kind == Op::Add &&
                            F.Kind == Check::Launch && S.P.IsLibrary &&
                            rootOf(E.At)->Kind == Op::Div;
  // Such a product is as large as its tensor, wherever it goes.
  const bool SpansTensor =
      !IsCertain && IsWidened && E.At->Kind == Op::Mul &&
      !Matters.ReachesSink[E.At->Id] &&
      all_of(E.At->Operands, [](const Quantity *Side) {
        return unconverted(Side->Origin)->Origin->isTensorShape();
      });
  if (SpansTensor &&
      onLargeTensors(S.Traced, *S.Traced.formulaOf(E.At)) > E.Most) {
    F.Level = Risk::Medium;
    F.Reason = "it multiplies the sides of a tensor";
  }
  Seen.IsReported = (IsCertain || RoundsUpGrid || SpansTensor) && E.Shown &&
                    !Seen.IsSuppressed && !(E.At && E.At->Exempt) &&
                    E.Home->Settings.shows(F.Kind, F.Level);
  F.InLedger.IsHidden = !Seen.IsReported;
}

void EntryWriter::add(const Entry &E, const Standing &Own) {
  PlacedFinding &Seen = findingFor(E).Seen;
  Seen.Shown.InLedger.add(Own);
  if (E.Side != NoIndex)
    Seen.Sides.push_back({S.P.positionOf(E.Home), {E.Side}});
  if (!Seen.IsReported)
    show(E, Seen);
  if (Sites)
    Sites->add(E, Seen);
}

void EntryWriter::run() {
  ProgramSummary &Summary = Report.Summary;
  // What must fail is cited first, and then what is out of sight.
  std::vector<std::pair<int, const Entry *>> Cited;
  for (const Entry *E : Proved.Open) {
    const bool IsCertain = Proved.isCertain(*E);
    Summary.Certain += IsCertain;
    Cited.emplace_back(IsCertain ? 0 : E->Says == Entry::Unseen ? 1 : 2, E);
    const Standing Own = standingOf(*E);
    // A run may show that a launch does break before the GPU is full.
    if (Own.IsLeft || (Sites && E->Says == Entry::Launches))
      add(*E, Own);
  }
  // A stored index that reaches all of its buffer may not once that is
  // repaired, so it is measured now.
  for (const Entry &E : Proved.Book.Entries)
    if (Sites && E.Says == Entry::CountsElements &&
        S.AnyRun.of(E.At).Hi >= E.Most && !binary_search(Proved.Open, &E))
      add(E, Standing());
  Summary.Unproved = Cited.size();
  sort(Cited);
  for (auto [Rank, E] : ArrayRef(Cited).take_front(MaxCited)) {
    Summary.Cited.push_back(cite(*E));
    if (Rank == 0)
      Summary.Cited.back().Message = describeCertain(*E, Proved.measure(*E));
  }
  Report.Repairs = Buffers.all();
  if (Sites)
    Report.Buffers =
        listBufferSteps(S.P, Matters, S.buffers(), Buffers, Sites->Steps);
}

} // namespace

void addEntries(Solution &S, Proofs &Proved, const FoundHazards &Hazards,
                ProgramReport &Report) {
  EntryWriter(S, Proved, Hazards, Report).run();
}

} // namespace alloclint
