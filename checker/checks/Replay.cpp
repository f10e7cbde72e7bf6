#include "checks/Replay.h"
#include "llvm/ADT/APInt.h"
#include <cmath>

using namespace llvm;

namespace alloclint {

namespace {

constexpr unsigned Width = 256, MaxSteps = 256;

/// One value as the program has it, and as its author meant it.
struct Pair {
  APInt Actual, Intended;
};

class Player {
public:
  Player(Solution &S, const Verdict &V) : S(S), V(V) {}

  /// Q, given the value of its operand From, if that is not null.
  std::optional<Pair> run(const Quantity *Q, const Quantity *From = nullptr,
                          const Pair *Given = nullptr);

private:
  std::optional<Pair> fetched(const Quantity *Q);

  Solution &S;
  const Verdict &V;
  unsigned Steps = 0;
};

std::optional<APInt> apply(Op Kind, const APInt &A, const APInt &B) {
  bool Shifts = B.isNonNegative() && B.slt(64);
  switch (Kind) {
  case Op::Add:
    return A + B;
  case Op::Sub:
    return A - B;
  case Op::Mul:
    return A.getSignificantBits() + B.getSignificantBits() < Width
               ? std::optional(A * B)
               : std::nullopt;
  case Op::Div:
    return B.isZero() ? std::nullopt : std::optional(A.sdiv(B));
  case Op::Shl:
    return Shifts ? apply(Op::Mul, A, APInt(Width, 1).shl(B)) : std::nullopt;
  case Op::Shr:
    return Shifts ? std::optional(A.ashr(B)) : std::nullopt;
  case Op::Convert:
    return A;
  default:
    return std::nullopt;
  }
}

std::optional<Pair> Player::fetched(const Quantity *Q) {
  Interval Range = S.Traced.rangeOf(
      *S.Traced.formulaOf(Q, Q->In == V.Quoted->In ? V.Calls : CallChain()));
  if (!Range.isPoint() ||
      Range.Lo > std::min<Number>(Q->Type.max(), INT64_MAX) ||
      Range.Lo < Q->Type.min())
    return std::nullopt;
  APInt N(Width, static_cast<int64_t>(Range.Lo), /*isSigned=*/true);
  return Pair{N, N};
}

std::optional<Pair> Player::run(const Quantity *Q, const Quantity *From,
                                const Pair *Given) {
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
  std::optional<Pair> A = Operand(Q->Operands.front());
  std::optional<Pair> B =
      Q->Operands.size() == 2 ? Operand(Q->Operands.back()) : A;
  if (!A || !B || !Q->Type.Bits)
    return std::nullopt;
  std::optional<APInt> Actual = apply(Q->Kind, A->Actual, B->Actual),
                       Intended = apply(Q->Kind, A->Intended, B->Intended);
  if (!Actual || !Intended)
    return std::nullopt;
  APInt Cut = Actual->trunc(Q->Type.Bits);
  return Pair{Q->Type.Signed ? Cut.sext(Width) : Cut.zext(Width), *Intended};
}

} // namespace

std::optional<Replayed> replay(Solution &S, const Verdict &V) {
  Player Machine(S, V);
  std::vector<const Network::Edge *> Edges;
  if (!S.Paths.path(V.Quoted, (*V.Main.To)->For, Edges))
    return std::nullopt;
  std::optional<Pair> Value = Machine.run(V.Quoted);
  for (const Network::Edge *E : Edges)
    if (Value)
      Value = Machine.run(E->To, E->From, &*Value);
  if (!Value || !Value->Intended.isIntN(64))
    return std::nullopt;
  // The sink takes a size_t.
  return Replayed{static_cast<Number>(
                      Value->Actual.trunc(V.home().SizeBits).getZExtValue()),
                  static_cast<Number>(Value->Intended.getZExtValue())};
}

} // namespace alloclint
