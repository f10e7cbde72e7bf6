#include "solve/BufferSteps.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace alloclint {

uint64_t stepKeyOf(const Quantity *Step) {
  return Step->Described ? Step->Home->keyOf(*Step->Described)
                         : digest(encode(Step->Home->Files[0], Step->Id)) >> 1;
}

namespace {

/// Some sizes or subscripts, with the calls through which they are reached.
struct Ends {
  std::vector<const Quantity *> Values;
  DenseSet<const Invocation *> Calls;
  /// The functions that are entered by those calls, and by any call.
  DenseSet<const Procedure *> Entered, Open;

  void add(const Use &U, const CallChain &Chain) {
    Values.push_back(U.Size);
    for (const Invocation *Call : Chain) {
      Calls.insert(Call);
      Entered.insert(Call->Callee);
    }
    Open.insert(Chain.empty() ? U.In : Chain.back()->Caller);
  }
  /// A helper's other callers bring the sizes of other buffers.
  bool follows(const Quantity *V, const Quantity *Feeder) const {
    // An index that is loaded has an entry of its own.
    if (V->IsContainerLength || Feeder->IsContainerLength ||
        (V->IsMemory && V->Kind == Op::Cell))
      return false;
    const Invocation *Call = Feeder->Call;
    return V->Kind != Op::Cell || Feeder->Crosses != Crossing::Into || !Call ||
           Calls.contains(Call) || !Entered.contains(Call->Callee) ||
           Open.contains(Call->Callee);
  }
};

} // namespace

/// Goes back from the ends, as far as Visit says.
static void walk(const Ends &From, FeederFilter Follows,
                 function_ref<bool(const Quantity *)> Visit) {
  DenseSet<const Quantity *> Seen;
  for (std::vector<const Quantity *> Work = From.Values; !Work.empty();) {
    const Quantity *V = Work.back();
    Work.pop_back();
    if (Seen.insert(V).second && Visit(V))
      forEachFeeder(V, [&](const Quantity *Feeder) {
        if (From.follows(V, Feeder) && (!Follows || Follows(V, Feeder)))
          Work.push_back(Feeder);
      });
  }
}

std::vector<BufferSteps> listBufferSteps(const Program &P,
                                         const Relevance &Matters,
                                         const Buffers &Objects,
                                         const Repairs &Named,
                                         ArrayRef<const Quantity *> Members) {
  const BitVector OnTheWay = Matters.fedBy(Members);
  DenseMap<const Quantity *, uint64_t> Keys;
  for (const Quantity *V : Members)
    Keys[V] = stepKeyOf(V);
  auto StepsOf = [&](const Ends &From, FeederFilter Follows) {
    SetVector<uint64_t, std::vector<uint64_t>> Found;
    walk(From, Follows, [&](const Quantity *V) {
      if (const auto Key = Keys.find(V); Key != Keys.end())
        Found.insert(Key->second);
      return OnTheWay[V->Id];
    });
    return Found.takeVector();
  };

  // A pointer whose buffer is not in sight stands for one.
  DenseMap<const Buffer *, Ends> Touching;
  MapVector<uint64_t, Ends> Untraced;
  for (const Use &U : P.Uses) {
    if (!OnTheWay[U.Size->Id] || isAllocation(U->For))
      continue;
    for (const Touch &T : Objects.touchedBy(U))
      Touching[T.Of].add(U, T.Calls);
    if (!isGrid(U->For) && Objects.touchedBy(U).empty())
      Untraced[Repairs::nameOf(U)].add(U, {});
    // Where the search ran out, any buffer of such elements may be meant.
    if (!Objects.knowsAll(U))
      for (const Buffer &B : Objects.All)
        if (U->For != Purpose::Subscript || U->UnitBytes == 0 ||
            B.Named.ElementBytes == 0 || U->UnitBytes == B.Named.ElementBytes)
          Touching[&B].add(U, {});
  }
  std::vector<BufferSteps> All;
  for (const Buffer &B : Objects.All) {
    Ends Size;
    Size.add(*B.Allocation, B.Calls);
    BufferSteps &New = All.emplace_back(
        BufferSteps{Named.nameOf(B), StepsOf(Size, isOperandOf),
                    StepsOf(Touching[&B], nullptr)});
    walk(Size, isOperandOf, [&](const Quantity *V) {
      const bool IsStep = Keys.contains(V);
      New.HasWidePart |= !IsStep && V->Operands.empty() && !V->Given.isPoint();
      return !IsStep;
    });
  }
  for (const auto &[Name, From] : Untraced)
    All.push_back({Name, {}, StepsOf(From, nullptr), true});
  return All;
}

} // namespace alloclint
