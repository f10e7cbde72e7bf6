#include "solve/Twins.h"

using namespace llvm;

namespace alloclint {

/// How many different bodies of one function are kept to compare with.
static constexpr size_t MaxBodies = 4;

static Interval givenOf(const Module &M, const Node &N) {
  return N.Given == NoIndex ? N.Type.unknown() : M.Ranges[N.Given].get();
}

static bool areAlike(const Module &A, const Node &Left, const Module &B,
                     const Node &Right) {
  auto Key = [](const Module &M, const Node &N) {
    return std::tuple(
        N.Kind, N.Compared, N.Means, N.Axis, N.Crosses, N.Type.Bits,
        N.Type.Signed, N.Type.Floating, N.Written, N.IsMemory, N.IsNeverRun,
        N.Exempt, N.Kind == Op::Cell ? 0 : N.OperandCount, N.Limit == NoIndex,
        N.Origin == NoIndex,
        N.Name == NoIndex ? StringRef() : StringRef(M.Names[N.Name].Qualified));
  };
  return Key(A, Left) == Key(B, Right) && givenOf(A, Left) == givenOf(B, Right);
}

/// Leaves Part as it was unless Own is the same as First.
bool Twins::adopt(const Body &First, const Body &Own, Program::Part &Part) {
  const Module &A = *First.In->Data, &B = *Part.Data;
  if (First.Nodes.size() != Own.Nodes.size() ||
      First.Calls.size() != Own.Calls.size() || First.Rest != Own.Rest)
    return false;
  for (auto [Left, Right] : zip_equal(First.Calls, Own.Calls))
    if (First.In->Calls[Left]->Callee != Part.Functions[B.Calls[Right].Callee])
      return false;

  DenseMap<unsigned, Quantity *> Taken(Own.Nodes.size());
  for (auto [Left, Right] : zip_equal(First.Nodes, Own.Nodes)) {
    Taken[Right] = First.In->Nodes[Left];
    if (!areAlike(A, A.Nodes[Left], B, B.Nodes[Right]))
      return false;
  }
  // Besides its own nodes, a body reads constants and cells. Two cells of one
  // variable can be joined, since a cell only collects what is stored.
  auto Agree = [&](unsigned Left, unsigned Right) {
    Quantity *Wanted = First.In->Nodes[Left];
    if (const Quantity *Known =
            Part.Nodes[Right] ? Part.Nodes[Right] : Taken.lookup(Right))
      return Known == Wanted;
    if (!areAlike(A, A.Nodes[Left], B, B.Nodes[Right]))
      return false;
    if (Wanted->Kind == Op::Cell)
      Taken[Right] = Wanted;
    return Wanted->Kind == Op::Cell || Wanted->Kind == Op::Known;
  };
  for (auto [Left, Right] : zip_equal(First.Nodes, Own.Nodes)) {
    const Node &L = A.Nodes[Left], &R = B.Nodes[Right];
    if (L.Limit != NoIndex && !Agree(L.Limit, R.Limit))
      return false;
    for (unsigned Index = 0; Index < L.OperandCount; ++Index)
      if (!Agree(A.Operands[L.FirstOperand + Index],
                 B.Operands[R.FirstOperand + Index]))
        return false;
  }

  for (auto [Index, Q] : Taken)
    Part.Nodes[Index] = Q;
  for (auto [Left, Right] : zip_equal(First.Calls, Own.Calls))
    Part.Calls[Right] = First.In->Calls[Left];
  return true;
}

void Twins::match(Program::Part &Part) {
  const Module &M = *Part.Data;
  std::vector<Body> Own(M.Functions.size(), {&Part});
  for (auto [Index, N] : enumerate(M.Nodes))
    if (N.Function != NoIndex)
      Own[N.Function].Nodes.push_back(Index);
  for (auto [Index, Call] : enumerate(M.Calls))
    if (Call.Caller != NoIndex)
      Own[Call.Caller].Calls.push_back(Index);
  const auto Files = to_vector(
      map_range(M.Files, [](StringRef Path) { return hash_value(Path); }));
  auto Add = [&](unsigned Function, const Position &Where, uint64_t Detail) {
    if (Function != NoIndex)
      Own[Function].Rest =
          hash_combine(Own[Function].Rest,
                       Where.isValid() ? Files[Where.File] : hash_code(0),
                       Where.Offset, Detail);
  };
  for (const Sink &Each : M.Sinks)
    Add(Each.Function, Each.Where, hash_combine(Each.For, Each.Api));
  for (const LaunchEntry &Each : M.Launches)
    Add(Each.Function, Each.Shown.Where, 0);
  for (const BlindSpot &Each : M.BlindSpots)
    Add(Each.Function, Each.Where, 0);
  for (const Move &Each : M.Buffers.Moves)
    Add(Each.Function, {}, static_cast<uint64_t>(Each.Crosses));
  for (const Description &Each : M.Hazards)
    Add(M.Nodes[Each.Node].Function, Each.Where, Each.MayBeFinding);

  Part.Twins.resize(M.Functions.size());
  for (auto [Index, Each] : enumerate(Own)) {
    if (!M.Functions[Index].Key)
      continue;
    SmallVector<Body, 1> &Known = Bodies[Part.Functions[Index]];
    const Body &New = Each;
    Part.Twins[Index] = any_of(Known, [&](const Body &First) {
      return First.In != &Part && adopt(First, New, Part);
    });
    if (!Part.Twins[Index] && Known.size() < MaxBodies)
      Known.push_back(std::move(Each));
  }
}

} // namespace alloclint
