#include "solve/Interpreter.h"
#include "solve/Arithmetic.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace alloclint {

namespace {

constexpr unsigned MaxSteps = 4096, MaxDepth = 64;

/// Once Failed is set, every value is meaningless and nothing more is run.
class Machine {
public:
  explicit Machine(const Program &P) : P(P) {}

  int64_t call(const Procedure &F, ArrayRef<int64_t> Arguments);

  bool Failed = false;

private:
  enum Flow : uint8_t { Onward, Breaks, Continues, Returns };

  Flow run(const Instruction &I);
  Flow loop(const Instruction &I);
  int64_t value(const Instruction &I);
  int64_t compute(const Instruction &I);
  int64_t apply(const Instruction &I, int64_t A, int64_t B);
  int64_t &slot(int64_t Index) {
    Slots.resize(std::max<size_t>(Slots.size(), Index + 1));
    return Slots[Index];
  }
  int64_t fail() {
    Failed = true;
    return 0;
  }
  bool proceeds() {
    Failed |= ++Steps > MaxSteps || Depth > MaxDepth;
    return !Failed;
  }

  const Program &P;
  const Module *Home = nullptr;
  /// The parameters, and then the locals.
  SmallVector<int64_t> Slots;
  int64_t Result = 0;
  unsigned Steps = 0, Depth = 0;
};

int64_t Machine::call(const Procedure &F, ArrayRef<int64_t> Arguments) {
  SaveAndRestore Frame(Slots, SmallVector<int64_t>(Arguments));
  SaveAndRestore InModule(Home, F.Home);
  return run(F.Entry->Body) == Returns ? Result : fail();
}

Machine::Flow Machine::loop(const Instruction &I) {
  for (bool Tests = I.Does == Instruction::While;
       proceeds() && (!Tests || value(I.Parts[0])); Tests = true) {
    if (Flow Left = run(I.Parts[1]); Left == Breaks || Left == Returns)
      return Left == Breaks ? Onward : Returns;
    run(I.Parts[2]);
  }
  return Onward;
}

Machine::Flow Machine::run(const Instruction &I) {
  SaveAndRestore Nested(Depth, Depth + 1);
  if (!proceeds())
    return Onward;
  switch (I.Does) {
  case Instruction::Block:
    for (const Instruction &Each : I.Parts)
      if (Flow Left = run(Each); Left != Onward)
        return Left;
    return Onward;
  case Instruction::If:
    return run(I.Parts[value(I.Parts[0]) ? 1 : 2]);
  case Instruction::While:
  case Instruction::DoWhile:
    return loop(I);
  case Instruction::Return:
    Result = value(I.Parts[0]);
    return Returns;
  case Instruction::Break:
    return Breaks;
  case Instruction::Continue:
    return Continues;
  default:
    value(I);
    return Onward;
  }
}

int64_t Machine::apply(const Instruction &I, int64_t A, int64_t B) {
  const auto Kind = static_cast<Op>(I.Argument);
  if ((Kind == Op::Shl || Kind == Op::Shr) &&
      (B < 0 || B >= (I.Type.Bits ? I.Type.Bits : 32)))
    return fail();
  Interval Result =
      alloclint::compute(Kind, Interval::point(static_cast<Number>(A)),
                         Interval::point(static_cast<Number>(B)));
  if (Kind == Op::Not)
    Result = convert(Result, I.Type);
  return Result.isPoint() && Interval{INT64_MIN, INT64_MAX}.contains(Result)
             ? static_cast<int64_t>(Result.Lo)
             : fail();
}

int64_t Machine::compute(const Instruction &I) {
  if (I.Does == Instruction::Choose)
    return value(I.Parts[value(I.Parts[0]) ? 1 : 2]);
  SmallVector<int64_t, 4> Parts;
  for (const Instruction &Each : I.Parts)
    Parts.push_back(value(Each));
  switch (I.Does) {
  case Instruction::Constant:
    return I.Argument;
  case Instruction::Load:
    return slot(I.Argument);
  case Instruction::Store:
    return slot(I.Argument) = Parts[0];
  case Instruction::Convert:
  case Instruction::First:
    return Parts[0];
  case Instruction::Call:
    return call(*P.partOf(Home).Functions[I.Argument], Parts);
  case Instruction::Less:
    return Parts[0] < Parts[1];
  case Instruction::Equal:
    return Parts[0] == Parts[1];
  case Instruction::Compute:
    return apply(I, Parts.front(), Parts.back());
  default:
    return fail();
  }
}

int64_t Machine::value(const Instruction &I) {
  SaveAndRestore Nested(Depth, Depth + 1);
  int64_t N = proceeds() ? compute(I) : 0;
  return !I.Type.Bits || (N >= I.Type.min() && N <= I.Type.max()) ? N : fail();
}

} // namespace

std::optional<int64_t> interpret(const Program &P, const Procedure &F,
                                 ArrayRef<int64_t> Arguments) {
  Machine M(P);
  int64_t Result = M.call(F, Arguments);
  return M.Failed ? std::nullopt : std::optional(Result);
}

} // namespace alloclint
