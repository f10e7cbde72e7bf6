#include "checks/Replay.h"

#include "solve/Arithmetic.h"

using namespace llvm;

namespace alloclint {

namespace {

constexpr unsigned MaxSteps = 256;

class Player {
public:
  Player(Solution &S, const DraftFinding &V) : S(S), V(V) {}

  /// Q, given the value of its operand From, if that is not null.
  std::optional<Replayed> run(const Quantity *Q, const Quantity *From = nullptr,
                              const Replayed *Given = nullptr);

private:
  std::optional<Replayed> fetched(const Quantity *Q);

  Solution &S;
  const DraftFinding &V;
  unsigned Steps = 0;
};

std::optional<Replayed> Player::fetched(const Quantity *Q) {
  const Interval Range = S.Traced.rangeOf(
      *S.Traced.formulaOf(Q, Q->In == V.Quoted->In ? V.Calls : CallChain()));
  if (!Range.isPoint() || !Q->Type.values().contains(Range))
    return std::nullopt;
  return Replayed{Range.Lo, Range.Lo};
}

std::optional<Replayed> Player::run(const Quantity *Q, const Quantity *From,
                                    const Replayed *Given) {
  if (++Steps > MaxSteps || (Q->Type.Floating && Q->Kind != Op::Cell))
    return std::nullopt;
  if (!computesInPlace(Q->Kind) || Q->Kind == Op::Select || Q->Assumed) {
    // A call's shortcut hides the steps inside the callee.
    if (Given)
      return is_contained(Q->Operands, From) ? std::optional(*Given)
                                             : std::nullopt;
    return fetched(Q);
  }
  auto Operand = [&](const Quantity *Of) {
    return Of == From ? std::optional(*Given) : run(Of);
  };
  const std::optional<Replayed> A = Operand(Q->Operands.front());
  const std::optional<Replayed> B =
      Q->Operands.size() == 2 ? Operand(Q->Operands.back()) : A;
  if (!A || !B || !Q->Type.Bits || Q->Kind == Op::FoldSum ||
      Q->Kind == Op::FoldProduct)
    return std::nullopt;
  auto Result = [&](Number Replayed::*Which) {
    const Interval Left = Interval::point(*A.*Which);
    return Q->Kind == Op::Convert
               ? Left
               : compute(Q->Kind, Left, Interval::point(*B.*Which));
  };
  const Interval Actual = convert(Result(&Replayed::Actual), Q->Type),
                 Intended = Result(&Replayed::Intended);
  if (!Actual.isPoint() || !Intended.isPoint())
    return std::nullopt;
  return Replayed{Actual.Lo, Intended.Lo};
}

} // namespace

std::optional<Replayed> replay(Solution &S, const DraftFinding &V) {
  Player Machine(S, V);
  std::vector<const Network::Edge *> Edges;
  if (!S.Paths.path(V.Quoted, (*V.Main.To)->For, Edges))
    return std::nullopt;
  std::optional<Replayed> Value = Machine.run(V.Quoted);
  for (const Network::Edge *E : Edges)
    if (Value)
      Value = Machine.run(E->To, E->From, &*Value);
  if (!Value || Value->Intended < 0 || Value->Intended > UINT64_MAX)
    return std::nullopt;
  // The sink takes a size_t.
  Value->Actual = convert(Interval::point(Value->Actual),
                          {V.home().SizeBits, /*Signed=*/false})
                      .Lo;
  return Value;
}

} // namespace alloclint
