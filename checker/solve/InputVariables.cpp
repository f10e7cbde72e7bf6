#include "solve/InputVariables.h"
#include "solve/Feeders.h"
#include "support/Stack.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringMap.h"
#include <map>

using namespace llvm;

namespace alloclint {
namespace {

/// What a value is made of. Two together are of the later kind.
enum class Source : uint8_t {
  Constant,
  /// Inside a helper: whatever its call passes.
  Argument,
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
  Declared *Is = nullptr;
  std::optional<Interval> Assumed;
  /// An assumption has given its qualified name.
  bool IsQualified = false;
  InputVariable *Added = nullptr;

  bool has(Source Kind) const {
    return is_contained(make_second_range(Setters), Kind);
  }
  bool isInput() const { return has(Source::Supplied) || has(Source::Unknown); }
  StringRef scope() const {
    return StringRef(first().Name->Qualified).drop_back(first().name().size());
  }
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
  std::vector<Variable *> named(StringRef Name, const Assumption &By);
  void bind(const Assumption &A);
  bool bindProduct(ArrayRef<Variable *> Factors, const Assumption &A);
  void add(Variable &V);
  void addSizeConstants();
  void markReading(const Quantity *Holder, InputVariable &Input);

  Program &P;
  std::vector<std::optional<Source>> Sources;
  std::deque<Variable> Variables;
  std::vector<std::pair<std::vector<Variable *>, Interval>> Products;
};

/// What `read_size(&n)` leaves in n.
bool isOutput(const Quantity *V) {
  return V->Crosses == Crossing::OutOf && V->Name && !V->Written;
}

/// Whether the constant Q is made of literals, with no other name in it.
bool isSpelled(const Quantity *Q) {
  return all_of(Q->Operands, [](const Quantity *Part) {
    return !Part->Name &&
           (Part->Kind == Op::Known || computesInPlace(Part->Kind)) &&
           withStack([&] { return isSpelled(Part); });
  });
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
  if (IsParameter && InHelper && !Cell->comesFromUser())
    return Source::Argument;
  if (Cell->IsContainerLength)
    return Source::Unknown;
  if (!Cell->Open)
    return ofOperands(Cell, InHelper && !Cell->Shared);
  if (Cell->IsMemory)
    return Source::Computed;
  // Whoever uses a library, or comes to call dead code, supplies these.
  if (Cell->comesFromUser() || (Cell->Shared && P.IsLibrary) ||
      (IsParameter && !Cell->In->IsReachable))
    return Source::Supplied;
  return IsParameter ? Source::Computed
                     : std::max(Source::Unknown, ofOperands(Cell, false));
}

Source Finder::findSource(const Quantity *V, bool InHelper) {
  if (isBuiltin(V->Means))
    return Source::Computed;
  if (V->Kind == Op::Known)
    return V->Given.isPoint()   ? Source::Constant
           : V->comesFromUser() ? Source::Supplied
                                : Source::Unknown;
  if (V->Kind == Op::Cell)
    return ofCell(V, InHelper);
  if (V->Kind != Op::Copy) {
    Source All = ofOperands(V, InHelper);
    if (V->Kind == Op::Call && All == Source::Argument) {
      All = Source::Constant;
      for (const Quantity *Argument : drop_begin(V->Operands))
        All = std::max(All, sourceOf(Argument, InHelper));
    }
    return All;
  }
  // `header[2]` is one number, and `rows[i]` is data.
  if (const Quantity *From = V->Operands[0]; V->name().ends_with("]") &&
                                             From->Open &&
                                             !(V->In && V->In->Entry->OnDevice))
    return From->comesFromUser() ? Source::Supplied : Source::Unknown;
  const Source From =
      sourceOf(V->Operands[0], InHelper || V->Crosses == Crossing::OutOf);
  // Skipped code may change the variable, but what is made of it is still
  // computed.
  if (V->Open)
    return From == Source::Constant ? Source::Unknown : Source::Computed;
  if (From == Source::Argument)
    return isOutput(V) ? Source::Computed : From;
  // A helper's own variables only pass the number on to its caller's.
  const bool IsRead = V->Name && !V->isStore() && !isOutput(V);
  const bool IsOwn =
      V->Origin->IsContainerLength ||
      (InHelper && !V->Origin->Shared && V->Origin->Parameter == NoIndex);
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
    if (!V->Is)
      V->Is = &P.Variables.emplace_back();
    Q.Variable = V->Is;
    V->Is->Shared |= Q.Kind == Op::Cell && Q.Shared;
    if (Q.Kind != Op::Copy || Q.isStore() || isOutput(&Q) || Q.Open ||
        Q.name().ends_with("]"))
      V->Setters.emplace_back(
          &Q, Q.Kind == Op::Copy && Q.Open && !Q.name().ends_with("]")
                  ? std::max(sourceOf(Q.Operands[0], false), Source::Unknown)
                  : sourceOf(&Q, false));
    else if (Q.Written)
      V->Reads.push_back(&Q);
  }
}

/// 0 if Name cannot bind V.
unsigned priorityOf(const Variable &V, StringRef Name) {
  if (Name.contains("::") || V.has(Source::Supplied))
    return 4;
  if (V.isInput())
    return 3;
  return V.has(Source::Constant) &&
                 (!V.has(Source::Computed) || V.first().Parameter == NoIndex)
             ? 2
             : V.Is->Shared;
}

/// Of the variables with one name, those that have the highest priority.
std::vector<Variable *> Finder::named(StringRef Name, const Assumption &By) {
  std::vector<Variable *> Found;
  StringMap<unsigned> Highest;
  for (Variable &V : Variables) {
    if (V.Setters.empty() || !V.first().Name->answersTo(Name) ||
        !is_contained(V.first().Home->Settings.Assumptions, By))
      continue;
    Found.push_back(&V);
    unsigned &Known = Highest[V.first().name()];
    Known = std::max(Known, V.first().runs() ? priorityOf(V, Name) : 1);
  }
  erase_if(Found, [&](const Variable *V) {
    return priorityOf(*V, Name) < std::max(Highest[V->first().name()], 1U);
  });
  for (Variable *V : Found)
    V->IsQualified |= Name.contains("::");
  return Found;
}

/// Of two assumptions for one end of a range, the later holds.
void narrow(std::optional<Interval> &Range, const Assumption &A) {
  const auto Value = static_cast<Number>(A.Value);
  const Interval Old = Range && !Range->isPoint() ? *Range : Interval{0, Huge};
  Range = A.Is == Assumption::Equal ? Interval::point(Value)
          : A.Is == Assumption::AtMost
              ? Interval{Old.Lo <= Value ? Old.Lo : 0, Value}
              : Interval{Value, Old.Hi >= Value ? Old.Hi : Huge};
}

bool Finder::bindProduct(ArrayRef<Variable *> Factors, const Assumption &A) {
  std::optional<Interval> Range;
  narrow(Range, A);
  if (Range && !Factors.empty())
    Products.emplace_back(Factors, *Range);
  return !Factors.empty();
}

void Finder::bind(const Assumption &A) {
  bool Binds = false;
  // A name may be that of several variables. Those of one function go together.
  std::vector<std::vector<Variable *>> Choices;
  for (StringRef Factor : A.factors())
    Choices.push_back(named(Factor, A));
  if (!Choices.empty() &&
      none_of(Choices, std::mem_fn(&std::vector<Variable *>::empty))) {
    for (const Variable *Lead : *max_element(
             Choices, [](auto &L, auto &R) { return L.size() < R.size(); })) {
      std::vector<Variable *> Factors;
      for (const std::vector<Variable *> &Each : Choices)
        copy_if(Each, std::back_inserter(Factors), [&](const Variable *V) {
          return Each.size() == 1 || V->scope() == Lead->scope();
        });
      Binds |= Factors.size() == Choices.size() && bindProduct(Factors, A);
    }
  } else {
    for (Variable *V : named(A.Name, A)) {
      narrow(V->Assumed, A);
      Binds = true;
    }
  }
  // The sides of a tensor multiply to no more than its elements. `size(-1)` is
  // one of the others again, so it is bounded by itself.
  if (StringRef Tensor = A.Name;
      Tensor.consume_back(".numel()") && A.Is != Assumption::AtLeast) {
    const Assumption Bound = {A.Name, A.Value, Assumption::AtMost};
    MapVector<std::pair<StringRef, unsigned>, std::vector<Variable *>> Shapes;
    for (Variable *Side : named((Tensor + ".size(*)").str(), A))
      Shapes[{StringRef(Side->first().Name->Qualified).rsplit('(').first,
              Side->first().name().contains('-')}]
          .push_back(Side);
    for (const std::vector<Variable *> &Sides : make_second_range(Shapes))
      Binds |= bindProduct(Sides, Bound);
  }
  if (Binds)
    P.BoundNames.push_back(A.Name);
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
      if (!Input.Reader || Most < Least ||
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

void Finder::add(Variable &V) {
  InputVariable &Input = P.Inputs.emplace_back();
  V.Added = &Input;
  Input.Name = V.first().Name;
  Input.Home = V.first().Home;
  Input.Assumed = V.Assumed;
  Input.Reads = V.Reads;
  Input.IsSupplied = V.has(Source::Supplied);
  // A name that the user has qualified, or that nothing better has, overrules
  // what the program computes.
  const bool Overrules =
      V.Assumed && !V.isInput() && (V.IsQualified || !V.has(Source::Constant));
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
    Q->Assumed = Input.Assumed ? &*Input.Assumed : nullptr;
    Input.Holders.push_back(Q);
    if (From == Best && Q->Enters != InputOrigin::Unknown)
      Input.Origin = Q->Enters;
    markReading(Q, Input);
  }
}

/// A program with no size among its inputs gets larger when its constants are
/// edited.
void Finder::addSizeConstants() {
  const BitVector InSize = feedersOf(P, sinksOf(P, isAllocation), isOperandOf);
  auto Sizes = [&](const Quantity *Q) { return InSize[Q->Id] && Q->runs(); };
  if (P.IsLibrary || P.IsFragment ||
      any_of(P.Inputs, [&](const InputVariable &Input) {
        return Input.IsSupplied && any_of(Input.Holders, Sizes);
      }))
    return;
  for (Variable &V : Variables)
    if (any_of(make_first_range(V.Setters), [&](const Quantity *Q) {
          return Q->SetsConstant && Sizes(Q);
        })) {
      if (!V.Added)
        add(V);
      V.Added->IsSizeConstant = true;
    }
}

void Finder::run() {
  collect();
  std::vector<Assumption> Given;
  for (const Program::Part &Part : P.Parts)
    copy_if(Part.Data->Settings.Assumptions, std::back_inserter(Given),
            [Known = Given](const Assumption &A) {
              return !is_contained(Known, A);
            });
  for (const Assumption &A : Given)
    bind(A);
  for (const auto &[Factors, Range] : Products)
    for (Variable *V : Factors)
      if (const Interval Own =
              V->Assumed.value_or(Interval{0, Huge}).meet({1, Range.Hi});
          !Own.empty())
        V->Assumed = Own;

  for (Variable &V : Variables) {
    V.Is->IsUnknown = V.isInput();
    if (V.Assumed || (V.has(Source::Supplied) && V.first().Name->IsNumber))
      add(V);
    // The `0` of `for (int i = 0; ...)` is no size, nor is the `n` of `n = 2 *
    // M`.
    for (auto [Q, From] : V.Setters)
      Q->SetsConstant = From == Source::Constant && Q->Kind != Op::Cell &&
                        !V.isInput() && isSpelled(Q) &&
                        (!V.has(Source::Computed) ||
                         !Interval{0, 1}.contains(Q->Origin->Given));
  }
  for (const auto &[Factors, Range] : Products)
    P.Products.push_back({to_vector_of<const InputVariable *, 3>(map_range(
                              Factors, std::mem_fn(&Variable::Added))),
                          Range});
  addSizeConstants();
}

} // namespace

void findInputVariables(Program &P) { Finder(P).run(); }

} // namespace alloclint
