#include "solve/InputVariables.h"
#include "support/Stack.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringMap.h"
#include <map>

using namespace llvm;

namespace alloclint {
namespace {

/// What a value is made of. Two together are of the later kind.
enum class Source : uint8_t {
  Constant,
  /// A number from out of sight that no variable has held, such as `v.size()`.
  Unknown,
  /// The same, and known to come from the user.
  Supplied,
  /// Another variable's number, or data.
  Computed
};

/// A variable, and the quantities that set it.
struct Variable {
  SmallVector<std::pair<Quantity *, Source>, 2> Setters;
  SmallVector<const Quantity *, 2> Reads;
  bool IsShared = false;

  bool has(Source Kind) const {
    return is_contained(make_second_range(Setters), Kind);
  }
  bool isInput() const { return has(Source::Supplied) || has(Source::Unknown); }
  const Quantity &first() const { return *Setters.front().first; }
};

class Finder {
public:
  explicit Finder(Program &P) : P(P), Sources(P.Quantities.size() * 2) {}
  void run();

private:
  Source sourceOf(const Quantity *V, bool InHelper);
  Source findSource(const Quantity *V, bool InHelper);
  Source ofCell(const Quantity *Cell, bool InHelper);
  Source ofOperands(const Quantity *V, bool InHelper);
  void collect();
  unsigned priorityOf(const Variable &V, const Assumption &A) const;
  void add(const Variable &V, const Assumption *Assumed);
  void markReading(const Quantity *Holder, InputVariable &Input);

  Program &P;
  std::vector<std::optional<Source>> Sources;
  std::deque<Variable> Variables;
};

bool comesFromUser(const Quantity *V) {
  return V->IsParsed ||
         !is_contained({InputOrigin::Unknown, InputOrigin::Hardware,
                        InputOrigin::Constant},
                       V->Enters);
}

/// What `read_size(&n)` leaves in n.
bool isOutput(const Quantity *V) {
  return V->Crosses == Crossing::OutOf && V->Name && !V->Written;
}

Source Finder::sourceOf(const Quantity *V, bool InHelper) {
  std::optional<Source> &Known = Sources[V->Id * 2 + InHelper];
  if (!Known) {
    // A cycle finds this.
    Known = Source::Computed;
    Known = withStack([&] { return findSource(V, InHelper); });
  }
  return *Known;
}

Source Finder::ofOperands(const Quantity *V, bool InHelper) {
  Source All = Source::Constant;
  for (const Quantity *Operand : V->Kind == Op::Bound || V->Kind == Op::Call
                                     ? V->inputs()
                                     : ArrayRef(V->Operands))
    if (All != Source::Computed)
      All = std::max(All, sourceOf(Operand, InHelper));
  return All;
}

Source Finder::ofCell(const Quantity *Cell, bool InHelper) {
  const bool IsParameter = Cell->Parameter != NoIndex;
  if (IsParameter && Cell->In->Entry->IsMain)
    return Source::Constant;
  if (!Cell->Open)
    return ofOperands(Cell, InHelper && !IsParameter && !Cell->Shared);
  if (Cell->IsMemory)
    return Source::Computed;
  // Whoever uses a library, or comes to call dead code, supplies these.
  if (comesFromUser(Cell) || (Cell->Shared && P.IsLibrary) ||
      (IsParameter && !Cell->In->IsReachable))
    return Source::Supplied;
  return IsParameter ? Source::Computed
                     : std::max(Source::Unknown, ofOperands(Cell, false));
}

Source Finder::findSource(const Quantity *V, bool InHelper) {
  if (isBuiltin(V->Means))
    return Source::Computed;
  if (V->Kind == Op::Known)
    return V->Given.isPoint() ? Source::Constant
           : comesFromUser(V) ? Source::Supplied
                              : Source::Unknown;
  if (V->Kind == Op::Cell)
    return ofCell(V, InHelper);
  if (V->Kind != Op::Copy)
    return ofOperands(V, InHelper);
  // `header[2]` is one number, and `rows[i]` is data.
  if (const Quantity *From = V->Operands[0]; V->name().ends_with("]") &&
                                             From->Open &&
                                             !(V->In && V->In->Entry->OnDevice))
    return comesFromUser(From) ? Source::Supplied : Source::Unknown;
  const Source From =
      sourceOf(V->Operands[0], InHelper || V->Crosses == Crossing::OutOf);
  if (V->Open)
    return std::max(From, Source::Unknown);
  // A helper's own variables only pass the number on to its caller's.
  const bool IsRead = V->Name && !V->isStore() && !isOutput(V);
  const bool IsOwn =
      InHelper && !V->Origin->Shared && V->Origin->Parameter == NoIndex;
  return IsRead && !IsOwn && From != Source::Constant ? Source::Computed : From;
}

void Finder::collect() {
  // Each module has a name of its own for a member or a global.
  DenseMap<const Naming *, Variable *> ByName;
  std::map<std::tuple<StringRef, StringRef, unsigned>, Variable *> ByPlace;
  for (Quantity &Q : P.Quantities) {
    if (!Q.Name || Q.Type.Floating)
      continue;
    Variable *&V = ByName[Q.Name];
    if (!V) {
      const Position &At = Q.Name->Where;
      Variable *&Same = ByPlace[{
          Q.Name->Qualified,
          At.isValid() ? StringRef(Q.Home->Files[At.File]) : "", At.Offset}];
      V = Same = Same ? Same : &Variables.emplace_back();
    }
    V->IsShared |= Q.Kind == Op::Cell && Q.Shared;
    if (Q.Kind != Op::Copy || Q.isStore() || isOutput(&Q) || Q.Open ||
        Q.name().ends_with("]"))
      V->Setters.emplace_back(&Q, sourceOf(&Q, false));
    else if (Q.Written)
      V->Reads.push_back(&Q);
  }
}

/// 0 if A cannot bind V. Only the variables with the highest priority are
/// bound.
unsigned Finder::priorityOf(const Variable &V, const Assumption &A) const {
  if (V.Setters.empty() || !V.first().Name->answersTo(A.Name))
    return 0;
  if (StringRef(A.Name).contains("::") || V.isInput())
    return 3;
  return V.has(Source::Constant) &&
                 (!V.has(Source::Computed) || V.first().Parameter == NoIndex)
             ? 2
             : V.IsShared;
}

/// Whether a store computes the variable from itself, as `n *= 2` does.
bool isUpdate(const Quantity &Store) {
  static constexpr size_t MaxSearched = 64;
  SmallVector<const Quantity *> Work = to_vector(Store.Operands);
  for (size_t Next = 0; Next < std::min(Work.size(), MaxSearched); ++Next) {
    const Quantity *Q = Work[Next];
    if (Q->Name == Store.Name)
      return true;
    if (computesInPlace(Q->Kind) || Q->Kind == Op::Call)
      append_range(Work, Q->Operands);
  }
  return false;
}

/// Marks the steps between the text and the variable, whose place the input's
/// value takes, and finds the narrowest type that it has to pass through.
void Finder::markReading(const Quantity *Holder, InputVariable &Input) {
  SmallSetVector<std::pair<const Quantity *, unsigned>, 8> Seen;
  Seen.insert({Holder, /*IsSame=*/1});
  for (size_t Next = 0; Next < Seen.size(); ++Next) {
    auto [V, IsSame] = Seen[Next];
    P.Quantities[V->Id].ReadInto = Holder;
    const bool IsConstant = V->Kind == Op::Known && V->Given.isPoint();
    if (IsSame && V->Type.isInteger() && (V == Holder || !IsConstant)) {
      const Number Most = V->Type.max(),
                   Least = Input.Reader ? Input.Reader->Type.max() : Huge;
      if (Most < Least ||
          (Most == Least && (V->IsParsed || (V->Kind == Op::Convert &&
                                             !Input.Reader->IsParsed))))
        Input.Reader = V;
    }
    if (V->Kind == Op::Cell &&
        (V->Open || V->Shared || V->Parameter != NoIndex))
      continue;
    if (V == Holder && V->Kind == Op::Cell)
      continue;
    for (const Quantity *Operand : V->inputs())
      if (Operand->Parent == V ||
          (IsSame &&
           (sourceOf(Operand, true) == Source::Supplied || !V->Written) &&
           sourceOf(Operand, true) != Source::Constant &&
           sourceOf(Operand, true) != Source::Computed))
        Seen.insert({Operand, IsSame && (!computesInPlace(V->Kind) ||
                                         V->Kind == Op::Convert ||
                                         V->Kind == Op::Select)});
  }
}

void Finder::add(const Variable &V, const Assumption *Assumed) {
  InputVariable &Input = P.Inputs.emplace_back();
  Input.Name = V.first().Name;
  Input.Home = V.first().Home;
  Input.Assumed = Assumed;
  Input.Reads = V.Reads;
  Input.IsSupplied = V.has(Source::Supplied);
  // A name that the user has qualified, or that nothing better has, overrules
  // what the program computes.
  const bool Overrules =
      Assumed && (StringRef(Assumed->Name).contains("::")
                      ? !V.isInput()
                      : !V.isInput() && !V.has(Source::Constant));
  const Source Best = Input.IsSupplied ? Source::Supplied
                      : V.isInput()    ? Source::Unknown
                                       : Source::Constant;
  const auto *First = find_if(V.Setters, [&](const auto &Each) {
    return Each.second == Best && Each.first->Kind != Op::Cell;
  });
  for (auto [Q, From] : V.Setters) {
    // `if (w > 4096) w = 4096` is no default, as w has been read before it.
    const unsigned Id = Q->Id;
    const bool IsDefault =
        From == Source::Constant &&
        (First == V.Setters.end() || First->first->In != Q->In ||
         none_of(V.Reads, [&](const Quantity *Read) {
           return First->first->Id < Read->Id && Read->Id < Id;
         }));
    const bool Sets =
        Q->Kind == Op::Cell
            ? Overrules ||
                  (From == Best &&
                   (Q->Open || Q->Parameter != NoIndex || !V.isInput()))
            : (Overrules || IsDefault ||
               (From == Best && From != Source::Constant)) &&
                  !(Q->isStore() && isUpdate(*Q));
    if (!Sets)
      continue;
    Q->Holds = &Input;
    Q->Assumed = Assumed;
    Input.Holders.push_back(Q);
    if (From == Best && Q->Enters != InputOrigin::Unknown)
      Input.Origin = Q->Enters;
    markReading(Q, Input);
  }
}

void Finder::run() {
  collect();
  DenseMap<const Variable *, const Assumption *> Bound;
  StringMap<unsigned> Highest;
  auto ForEachMatch = [&](auto Visit) {
    for (const Variable &V : Variables)
      if (!V.Setters.empty())
        for (const Assumption &A : V.first().Home->Settings.Assumptions)
          if (unsigned Priority = priorityOf(V, A))
            Visit(V, A, Priority);
  };
  auto Runs = [](const Variable &V) {
    return !V.first().In || V.first().In->IsReachable;
  };
  ForEachMatch([&](const Variable &V, const Assumption &A, unsigned Priority) {
    if (Runs(V))
      Highest[A.Name] = std::max(Highest[A.Name], Priority);
  });
  ForEachMatch([&](const Variable &V, const Assumption &A, unsigned Priority) {
    if (Priority >= Highest.lookup(A.Name))
      Bound[&V] = &A;
  });
  P.IsAssumed = !Bound.empty();
  for (const Variable &V : Variables)
    if (const Assumption *A = Bound.lookup(&V);
        A || (V.has(Source::Supplied) && !V.first().IsMemory))
      add(V, A);
}

} // namespace

void findInputVariables(Program &P) { Finder(P).run(); }

} // namespace alloclint
