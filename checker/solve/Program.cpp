#include "solve/Program.h"
#include "solve/Caps.h"
#include "solve/InputVariables.h"
#include "solve/Twins.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace alloclint {

class Linker {
public:
  explicit Linker(Program &P) : P(P) {}

  void addFunctions(Program::Part &Part);
  void findTwins(Program::Part &Part);
  void addCalls(Program::Part &Part);
  void addNodes(Program::Part &Part);
  void addUses(Program::Part &Part);
  void findReachable();
  void openCells();
  void bindBuiltins();
  void findContainerLengths();

private:
  Quantity &make(const Traits &Like, const Module *Home);
  bool isSetUnseen(const CellSymbol &S, const Program::Part &Part) const;
  const Quantity *sideOf(const Procedure *F, unsigned Side);

  Program &P;
  DenseMap<uint64_t, Procedure *> Functions;
  DenseMap<uint64_t, Quantity *> Cells;
  DenseSet<const Quantity *> Defined;
  StringSet<> LostNames;
  Twins Bodies;
  DenseSet<std::pair<const Quantity *, const Quantity *>> Tested;
  /// The program calls one of its own functions that no module defines.
  bool IsIncomplete = false;
  DenseMap<const Invocation *,
           std::pair<const Program::Part *, const LaunchEntry *>>
      Launches;
  DenseMap<std::pair<const Procedure *, unsigned>, Quantity *> Sides;
  std::vector<std::pair<Quantity *, unsigned>> UnfilledSides;
};

Quantity &Linker::make(const Traits &Like, const Module *Home) {
  Quantity &Q = P.Quantities.emplace_back();
  static_cast<Traits &>(Q) = Like;
  Q.Id = P.Quantities.size() - 1;
  Q.Origin = &Q;
  Q.Home = Home;
  Q.Given = Q.Type.unknown();
  return Q;
}

void Linker::addFunctions(Program::Part &Part) {
  const Module &M = *Part.Data;
  for (const FunctionEntry &Entry : M.Functions) {
    Procedure *F = Entry.Key ? Functions.lookup(Entry.Key) : nullptr;
    if (!F)
      F = Functions[Entry.Key] = &P.Procedures.emplace_back();
    if (!F->Entry || (Entry.Defined && !F->isDefined())) {
      F->Entry = &Entry;
      F->Home = &M;
    }
    F->IsEntry |= P.IsLibrary && Part.IsOwn && Entry.Defined && Entry.IsPublic;
    F->IsReachable |= F->IsEntry || Entry.RunsUnseen || Entry.IsMain;
    Part.Functions.push_back(F);
  }
  LostNames.insert(M.LostNames.begin(), M.LostNames.end());
}

void Linker::findTwins(Program::Part &Part) {
  const Module &M = *Part.Data;
  Part.Nodes.resize(M.Nodes.size());
  Part.Calls.resize(M.Calls.size());
  for (const CellSymbol &S : M.Symbols)
    if (S.Key)
      Part.Nodes[S.Node] = Cells.lookup(S.Key);
  Bodies.match(Part);
}

void Linker::addCalls(Program::Part &Part) {
  const Module &M = *Part.Data;
  for (auto [Entry, Made] : zip_equal(M.Calls, Part.Calls)) {
    if (Made)
      continue;
    Invocation &Call = *(Made = &P.Calls.emplace_back());
    Call = {Entry.Caller == NoIndex ? nullptr : Part.Functions[Entry.Caller],
            Part.Functions[Entry.Callee], &M, Entry.Stretch};
    Call.Callee->Callers.push_back(&Call);
    if (Call.Caller)
      Call.Caller->Callees.push_back(&Call);
    else
      Call.Callee->IsReachable = true;
  }
  for (const LaunchEntry &Entry : M.Launches) {
    if (Entry.Call == NoIndex || Part.isTwin(Entry.Function))
      continue;
    Invocation &Call = *Part.Calls[Entry.Call];
    Call.IsLaunch = true;
    Launches[&Call] = {&Part, &Entry};
  }
}

void Linker::addNodes(Program::Part &Part) {
  const Module &M = *Part.Data;
  for (auto [N, Q] : zip_equal(M.Nodes, Part.Nodes))
    if (!Q)
      Q = &make(N, &M);
  auto At = [&](unsigned Index) {
    return Index == NoIndex ? nullptr : Part.Nodes[Index];
  };

  for (auto [N, Q] : zip_equal(M.Nodes, Part.Nodes)) {
    Q->Open |= N.Open;
    if (Part.isTwin(N.Function))
      continue;
    for (unsigned Operand :
         ArrayRef(M.Operands).slice(N.FirstOperand, N.OperandCount))
      // A twin's store to a cell that its first copy stores to is there
      // already.
      if (N.Kind != Op::Cell || !Part.isTwin(M.Nodes[Operand].Function) ||
          !is_contained(Q->Operands, Part.Nodes[Operand]))
        Q->Operands.push_back(Part.Nodes[Operand]);
    Q->MayBeZero |= N.MayBeZero;
    Q->Object = N.Object;
    if (Q->Enters == InputOrigin::Unknown)
      Q->Enters = N.Enters;
    // A prototype may leave a parameter unnamed.
    if (N.Name != NoIndex && !Q->Name) {
      Q->Name = &M.Names[N.Name];
      Q->Home = &M;
    }
    Q->Parent = At(N.Parent);
    Q->Limit = At(N.Limit);
    if (N.Origin != NoIndex)
      Q->Origin = At(N.Origin);
    if (N.Given != NoIndex)
      Q->Given = M.Ranges[N.Given].get();
    if (N.Step != NoIndex)
      Q->Step = &M.Steps[N.Step];
    if (N.Call != NoIndex)
      Q->Call = Part.Calls[N.Call];
    if (N.Function != NoIndex)
      Q->In = Part.Functions[N.Function];
  }
  for (const CellSymbol &S : M.Symbols) {
    Quantity *Cell = Part.Nodes[S.Node];
    if (S.Key)
      Cells[S.Key] = Cell;
    if (S.Defined)
      Defined.insert(Cell);
    // A call without a prototype only guesses a parameter's type.
    if (S.Defined && S.Parameter != NoIndex)
      Cell->Type = M.Nodes[S.Node].Type;
    Cell->In = S.Function == NoIndex ? nullptr : Part.Functions[S.Function];
    Cell->Parameter = S.Parameter;
  }
  for (auto [Index, D] : enumerate(M.Hazards)) {
    Quantity *Q = Part.Nodes[D.Node];
    Q->Described = Q->Described ? Q->Described : &D;
    P.Copies[Q].emplace_back(P.positionOf(&M), Index);
  }
}

void Linker::addUses(Program::Part &Part) {
  const Module &M = *Part.Data;
  for (const Sink &S : M.Sinks)
    Part.Uses.push_back(
        Part.isTwin(S.Function)
            ? nullptr
            : &P.Uses.emplace_back(Use{&S, &M, Part.Nodes[S.Node],
                                       S.Function == NoIndex
                                           ? nullptr
                                           : Part.Functions[S.Function]}));
  for (const ComparisonEntry &C : M.Comparisons) {
    const Test New = {Part.Nodes[C.Left], Part.Nodes[C.Right], &C, &M};
    if (!Part.isTwin(M.Nodes[C.Left].Function))
      P.AllTests.push_back(New);
    // What is evidence depends on the rest of the module.
    if (C.IsEvidence && Tested.insert({New.Left, New.Right}).second)
      P.Tests.push_back(New);
  }
}

void Linker::findReachable() {
  std::vector<Procedure *> Work;
  for (Procedure &F : P.Procedures) {
    F.IsInLostCode = LostNames.contains(F.Entry->Name);
    F.IsReachable |= F.IsInLostCode;
    if (F.IsReachable)
      Work.push_back(&F);
  }
  for (size_t Next = 0; Next < Work.size(); ++Next) {
    IsIncomplete |= !Work[Next]->isDefined() && !Work[Next]->Entry->IsForeign;
    for (const Invocation *Call : Work[Next]->Callees)
      if (!std::exchange(Call->Callee->IsReachable, true))
        Work.push_back(Call->Callee);
  }
}

bool Linker::isSetUnseen(const CellSymbol &S, const Program::Part &Part) const {
  const Quantity *Cell = Part.Nodes[S.Node];
  if (!Defined.contains(Cell) || any_of(S.Writers, [&](unsigned F) {
        return !Part.Functions[F]->isDefined();
      }))
    return true;
  if (!S.IsPublic)
    return false;
  if (Cell->In)
    return Cell->In->IsEntry || Cell->In->IsInLostCode;
  return P.IsLibrary || (S.IsGlobal && IsIncomplete) ||
         LostNames.contains(Cell->name());
}

void Linker::openCells() {
  for (const Program::Part &Part : P.Parts)
    for (const CellSymbol &S : Part.Data->Symbols)
      Part.Nodes[S.Node]->Open |= isSetUnseen(S, Part);
  for (Quantity &Q : P.Quantities) {
    if (Q.Kind != Op::Cell)
      continue;
    Q.Open |= Q.Operands.empty();
    if (Q.Enters == InputOrigin::Unknown && Q.Parameter != NoIndex &&
        Q.In->IsEntry)
      Q.Enters = InputOrigin::Parameter;
  }
}

/// The cell for one side of the grid (0 to 2) or block (3 to 5) that F runs in.
const Quantity *Linker::sideOf(const Procedure *F, unsigned Side) {
  Quantity *&Cell = Sides[{F, Side}];
  if (!Cell) {
    Traits Like;
    Like.Kind = Op::Cell;
    Like.Type = {32, false};
    Like.Enters = InputOrigin::Hardware;
    Cell = &make(Like, F->Home);
    Cell->In = F;
    UnfilledSides.emplace_back(Cell, Side);
  }
  return Cell;
}

void Linker::bindBuiltins() {
  for (size_t Id = 0, End = P.Quantities.size(); Id < End; ++Id) {
    Quantity &Q = P.Quantities[Id];
    if (!isBuiltin(Q.Means) || Q.Kind != Op::Known || !Q.In)
      continue;
    bool OfBlock =
        Q.Means == Meaning::ThreadIdx || Q.Means == Meaning::BlockDim;
    bool IsIndex =
        Q.Means == Meaning::ThreadIdx || Q.Means == Meaning::BlockIdx;
    Quantity &Hardware = make(Q, Q.Home);
    Hardware.Written = false;
    Hardware.Given = Q.Given;
    Q.Kind = Op::Bound;
    Q.Compared = IsIndex ? Relation::Less : Relation::Equal;
    Q.Operands = {&Hardware, sideOf(Q.In, Q.Axis + (OfBlock ? 3 : 0))};
  }

  for (size_t Next = 0; Next < UnfilledSides.size(); ++Next) {
    auto [Cell, Side] = UnfilledSides[Next];
    for (const Invocation *Call : Cell->In->Callers) {
      auto [Part, Launch] = Launches.lookup(Call);
      if (!Launch && !Call->Caller)
        continue;
      Traits Like = *Cell;
      Like.Kind = Op::Copy;
      Like.Crosses = Crossing::Into;
      Like.Open = false;

      Quantity &Passed = make(Like, Call->Home);
      Passed.Call = Call;
      Passed.Operands = {Launch ? Part->Nodes[Launch->Sides[Side]]
                                : sideOf(Call->Caller, Side)};
      Cell->Operands.push_back(&Passed);
    }
    const FunctionEntry &F = *Cell->In->Entry;
    Cell->Open = Cell->Operands.empty() || P.IsFragment || F.RunsUnseen ||
                 Cell->In->IsInLostCode;
    Cell->IsPublicSide = Cell->In->IsEntry;
  }
}

/// The parameter that V is, up to constant factors; or null.
static const Quantity *parameterIn(const Quantity *V) {
  V = V->Origin;
  while (V->Kind == Op::Convert || V->Kind == Op::Mul)
    V = V->Operands[V->Kind == Op::Mul &&
                    V->Operands[0]->Origin->Kind == Op::Known]
            ->Origin;
  return V->Parameter == NoIndex ? nullptr : V;
}

/// In `resize(size_t n) { size_ = n; cudaMalloc(&data_, n * sizeof(T)); }`,
/// `size_` is such a length if several places call resize().
void Linker::findContainerLengths() {
  DenseSet<const Quantity *> Sizes;
  for (const Use &U : P.Uses)
    if (const Quantity *Given =
            isAllocation(U->For) ? parameterIn(U.Size) : nullptr;
        Given && Given->In->Callers.size() > 1)
      Sizes.insert(Given);
  for (Quantity &Cell : P.Quantities)
    Cell.IsContainerLength = Cell.Kind == Op::Cell && Cell.Shared &&
                             Cell.isWide() &&
                             any_of(Cell.Operands, [&](const Quantity *Stored) {
                               return Sizes.contains(parameterIn(Stored));
                             });
}

Program::Program(ArrayRef<const Module *> All, const ProgramParts &Chosen)
    : IsLibrary(Chosen.IsLibrary), IsFragment(Chosen.IsFragment) {
  for (auto [Position, Index] : enumerate(Chosen.Modules)) {
    PartIndices[All[Index]] = Position;
    Parts.push_back({All[Index], Position < Chosen.Own});
  }
  Linker Link(*this);
  for (Part &Each : Parts) {
    Link.addFunctions(Each);
    Link.findTwins(Each);
    Link.addCalls(Each);
    Link.addNodes(Each);
    Link.addUses(Each);
  }
  Link.findReachable();
  Link.openCells();
  Link.bindBuiltins();
  Link.findContainerLengths();
  findInputVariables(*this);
  applyCaps(*this);
}

void Program::addUse(const Quantity *Size, Sink Data, const Module *Home) {
  Uses.push_back(
      {&AddedSinks.emplace_back(std::move(Data)), Home, Size, Size->In});
}

} // namespace alloclint
