#include "analysis/Sites.h"
#include "extract/Types.h"
#include "support/Stack.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Support/Regex.h"
#include <cmath>

using namespace clang;

namespace alloclint {
namespace {

/// A value known to be at most this is as good as a constant for the risk.
constexpr Number SmallFactor = 64;

bool isProduct(const Value *V) {
  return V->Kind == Op::Mul || V->Kind == Op::Shl;
}

/// Whether V is computed from its operands in place.
bool isOperation(const Value *V) {
  return V->Source && V->Kind > Op::Undefined && V->Kind < Op::Bound;
}

bool namesBytesPerPixel(StringRef Name) {
  return Name.ends_with_insensitive("bpp") ||
         Name.ends_with_insensitive("per_pixel") || Name.ends_with("PerPixel");
}

bool namesDeviceCount(StringRef Name) {
  static const llvm::Regex Count(
      "^([mg]_)?((n|num|nb)_?(gpus?|dev(ice)?s)|(gpu|dev(ice)?)_?count)_?$",
      llvm::Regex::IgnoreCase);
  return Count.match(Name);
}

struct Factors {
  unsigned RunTime = 0;
  Number Constant = 1;
  bool HasSizeof = false;
  /// One run-time factor is the number of GPUs, too few to make a volume.
  bool HasDeviceCount = false;

  Risk risk() const {
    if (RunTime - HasDeviceCount >= 3 || Constant >= 65536)
      return Risk::High;
    return RunTime >= 2 || Constant >= 32 ? Risk::Medium : Risk::Low;
  }
};

class Judge {
public:
  Judge(const ValueGraph &P, Ranges &R) : P(P), R(R) {}

  bool isHazard(const Value *V);
  Factors factorsOf(const Value *V);

private:
  bool packsBits(const Value *V);
  /// The most that V's products contribute to it.
  Number grown(const Value *V);
  /// The most that V can be, leaving out what sums and round-ups add.
  Number peak(const Value *V);

  const ValueGraph &P;
  Ranges &R;
  llvm::DenseMap<const Value *, Number> Grown;
};

/// Whether V is a shift that puts one field of a word in its place.
bool Judge::packsBits(const Value *V) {
  if (V->Kind != Op::Shl)
    return false;
  const Value *Field = V;
  bool Masked = false;
  for (; Field->Parent &&
         (Field->Parent->Kind == Op::And || Field->Parent->Kind == Op::Convert);
       Field = Field->Parent)
    Masked |= Field->Parent->Kind == Op::And;
  const Value *Word = Field->Parent;
  if (!Word || (Word->Kind != Op::Or && Word->Kind != Op::Add))
    return false;
  const Value *Other = Word->Operands[Word->Operands[0] == Field];
  Interval Range = R.uncut(V), Count = R.of(V->Operands[1]);
  bool Fills = Range.Hi < std::exp2(V->Type.Bits);
  if (Word->Kind == Op::Add)
    return Fills && !Range.isPoint() && !R.of(Other).isPoint() &&
           R.of(Other).Hi < std::exp2(Count.Lo);
  // A byte swap drops the bits that it has no place for.
  return Fills ||
         (!R.of(Other).isPoint() && (Masked || Count.Lo == V->Type.Bits - 8));
}

Number Judge::grown(const Value *V) {
  if (!isOperation(V) || packsBits(V))
    return 0;
  if (auto Known = Grown.find(V); Known != Grown.end())
    return Known->second;
  Number Most = 0;
  if (isProduct(V)) {
    bool Grows = R.of(V).Hi > std::max(R.of(V->Operands[0]).Hi,
                                       R.of(V->Operands[1]).Hi) &&
                 !R.isRoundUp(V) && !R.isOffsetOfPart(V);
    Most = Grows ? R.of(V).Hi : 0;
  } else if (V->Kind == Op::Add) {
    Most = withStack([&] { return grown(V->Operands[0]); }) +
           grown(V->Operands[1]);
  } else if (V->Kind == Op::Sub || V->Kind == Op::Convert) {
    Most = withStack([&] { return grown(V->Operands[0]); });
  }
  return Grown[V] = Most;
}

Number Judge::peak(const Value *V) {
  Number Most = R.of(V).Hi;
  if (!isOperation(V) || R.of(V).isPoint() || V->Operands.empty())
    return Most;
  auto Of = [&](unsigned Index) {
    return withStack([&] { return peak(V->Operands[Index]); });
  };
  switch (V->Kind) {
  case Op::Add:
    return std::min(Most, std::max({Of(0), Of(1), grown(V)}));
  case Op::Sub:
  case Op::And:
  case Op::Convert:
  case Op::Round:
    return std::min(Most, Of(0));
  case Op::Mul:
    // Rounding a value that fits leaves at most one more block than fits.
    return R.isRoundUp(V) && Most < 2 * static_cast<Number>(INT32_MAX)
               ? std::min<Number>(Most, INT32_MAX)
               : Most;
  default:
    return Most;
  }
}

bool Judge::isHazard(const Value *V) {
  if (!isOperation(V) || !P.isNarrow(V) || V->Type.Bits == 1 || V->Disabled)
    return false;
  Number Most = V->Type.max();
  if (isProduct(V)) {
    Interval Range = R.uncut(V);
    return !Range.empty() && !packsBits(V) &&
           (Range.Hi > Most || (Range.Hi <= 0 && Range.Lo < -Most - 1)) &&
           !R.isRoundUp(V) && !R.isOffsetOfPart(V);
  }
  if (V->Operands.empty())
    return false;
  const Value *From = V->Operands[0];
  bool FromWide = From->Type.Bits && !P.isNarrow(From);
  switch (V->Kind) {
  case Op::Add:
    return grown(V) > Most ||
           (grown(V) > 0 && R.uncut(V).Lo > Most && !R.uncut(V).empty());
  case Op::Convert:
    if (V->Source->getType()->isEnumeralType() || !From->Type.Bits)
      return false;
    return (FromWide ? std::trunc(peak(From)) : grown(From)) > Most;
  case Op::FoldProduct:
    return R.of(From).Hi > 1;
  case Op::FoldSum:
    return FromWide && R.of(From).Hi > Most;
  default:
    return false;
  }
}

Factors Judge::factorsOf(const Value *V) {
  Interval Range = R.of(V);
  bool IsSizeof = V->Source && isa<UnaryExprOrTypeTraitExpr>(V->Source);
  if (V->Kind == Op::FoldProduct)
    return {3};
  // The bytes of one pixel are a sizeof that is known only at run time.
  if (namesBytesPerPixel(nameOf(V->Variable)))
    return {0, 4};
  if (Range.Hi > SmallFactor && namesDeviceCount(nameOf(V->Variable)))
    return {1, 1, false, true};
  if (!isOperation(V) || V->Operands.empty() ||
      (!isProduct(V) && V->Kind != Op::Convert && Range.Hi <= SmallFactor))
    return Range.isPoint() || Range.Hi <= SmallFactor
               ? Factors{0, std::max<Number>(std::abs(Range.Hi), 1), IsSizeof}
               : Factors{1};
  auto Of = [&](const Value *Operand) {
    return withStack([&] { return factorsOf(Operand); });
  };
  Factors Result = Of(V->Operands[0]);
  if (V->Kind == Op::Mul) {
    Factors Other = Of(V->Operands[1]);
    return {Result.RunTime + Other.RunTime, Result.Constant * Other.Constant,
            Result.HasSizeof || Other.HasSizeof,
            Result.HasDeviceCount || Other.HasDeviceCount};
  }
  Interval Second = R.of(V->Operands.back());
  if (V->Kind == Op::Shl && Second.Hi < 32) {
    Result.Constant *= std::exp2(Second.Hi);
  } else if (V->Kind == Op::Shl) {
    ++Result.RunTime;
  } else if (V->Kind == Op::Div || V->Kind == Op::Shr) {
    Number By = V->Kind == Op::Div ? Second.Lo : std::exp2(Second.Lo);
    Result.Constant =
        std::max<Number>(Result.Constant / std::max<Number>(By, 1), 1);
    Result.HasSizeof = false;
  } else if (V->Kind == Op::Rem || V->Kind == Op::Sqrt || V->Kind == Op::And) {
    return V->Kind == Op::And && Second.Hi < 0 ? Result : Factors{1};
  } else {
    // A constant term is not a factor.
    for (const Value *Operand : llvm::drop_begin(V->Operands)) {
      Factors Other = Of(Operand);
      auto Rank = [](const Factors &F) {
        return std::tuple(F.RunTime > 0, F.risk(), F.RunTime, F.Constant);
      };
      if (Rank(Other) > Rank(Result))
        Result = Other;
    }
  }
  return Result;
}

/// Whether V is just a length, such as v.size() or strlen(s) + 1.
bool isLength(const Value *V) {
  for (unsigned Steps = 0; Steps < 8; ++Steps) {
    if (V->Means == Meaning::Length ||
        nameOf(V->Variable).ends_with_insensitive("len"))
      return true;
    if (V->Operands.empty() || isProduct(V) || V->Kind == Op::Cell)
      return false;
    V = V->Operands[0];
  }
  return false;
}

void assess(Site &S, const ValueGraph &P, Judge &Proven, Ranges &ProvenRanges,
            Ranges &CalledRanges) {
  auto Outermost = outermostHazards(S);
  // A narrowing loses bits no later than the products inside it.
  const auto *Narrowing = llvm::find_if(
      Outermost, [](const Value *V) { return V->Kind == Op::Convert; });
  S.Primary = Narrowing != Outermost.end() ? *Narrowing : Outermost.front();

  const Value *Holder = S.Top->Parent;
  S.Held = (S.Primary->Kind == Op::Convert ||
            (Holder && Holder->Kind == Op::Copy && P.isNarrow(Holder))) &&
           !isLength(S.Primary);
  for (const Value *Hazard : Outermost) {
    Factors Found = Proven.factorsOf(Hazard);
    S.Level = std::max(S.Level, Found.risk());
    S.HasSizeof |= Found.HasSizeof;
  }

  // In `total - index * chunk` the product is an offset into what fits.
  const Value *Above = S.Primary->Parent;
  while (Above && Above->Kind == Op::Convert && !P.isNarrow(Above))
    Above = Above->Parent;
  if (Above && Above->Kind == Op::Sub && S.Primary->Kind == Op::Mul &&
      Above->Operands[1]->Origin == S.Primary &&
      Proven.factorsOf(S.Primary).Constant == 1)
    S.Level = std::min(S.Level, Risk::Medium);

  for (Ranges *R : {&ProvenRanges, &CalledRanges})
    for (const Value *Hazard : llvm::reverse(Outermost))
      if (Interval Ideal = R->ideal(Hazard);
          !Ideal.empty() && Ideal.Lo > Hazard->Type.max()) {
        S.Primary = Hazard;
        S.Ideal = Ideal;
        S.Level = Risk::Certain;
        return;
      }
  Judge AsCalled(P, CalledRanges);
  S.FitsAsCalled = P.HasMain && llvm::none_of(S.Hazards, [&](const Value *V) {
                     return AsCalled.isHazard(V);
                   });
}

} // namespace

SmallVector<const Value *, 2> outermostHazards(const Site &S) {
  llvm::SmallPtrSet<const Value *, 8> Covered;
  SmallVector<const Value *, 8> Work;
  for (const Value *Hazard : llvm::reverse(S.Hazards)) {
    if (!isProduct(Hazard) || Covered.contains(Hazard))
      continue;
    for (Work.push_back(Hazard); !Work.empty();) {
      const Value *V = Work.pop_back_val();
      for (const Value *Operand : V->Operands)
        if (Operand->Parent == V && Covered.insert(Operand).second)
          Work.push_back(Operand);
    }
  }
  SmallVector<const Value *, 2> Result;
  for (const Value *Hazard : S.Hazards) {
    // A sum of products that overflow is no second fault.
    bool Follows = Hazard->Kind == Op::Add && !Result.empty();
    if (!Follows && (!Covered.contains(Hazard) || Hazard->Kind == Op::Convert))
      Result.push_back(Hazard);
  }
  return Result;
}

std::vector<Site> findSites(const ValueGraph &P, Ranges &Proven,
                            Ranges &AsCalled,
                            ArrayRef<const Value *> Candidates) {
  Judge Strict(P, Proven);
  llvm::SetVector<const Value *> Hazards;
  for (const Value *V : Candidates)
    if (Strict.isHazard(V) && !inSystemHeader(V->Unit) &&
        !P.Instantiated.contains(V->Unit))
      Hazards.insert(V);

  // A site reaches up through narrow operations, and across wide ones to a
  // conversion that narrows the result again.
  llvm::DenseMap<const Value *, const Value *> Tops;
  llvm::MapVector<const Value *, Site> Sites;
  for (const Value *Hazard : llvm::reverse(Hazards)) {
    const Value *Top = Hazard;
    bool Unbroken = true;
    for (const Value *V = Hazard->Parent; V && isOperation(V); V = V->Parent) {
      Unbroken &= P.isNarrow(V);
      if (Hazards.contains(V) && (Unbroken || V->Kind == Op::Convert)) {
        Top = Tops.lookup(V);
        break;
      }
      if (Unbroken)
        Top = V;
    }
    Sites[Tops[Hazard] = Top].Hazards.push_back(Hazard);
  }

  std::vector<Site> Result;
  for (auto &[Top, S] : llvm::reverse(Sites)) {
    S.Top = Top;
    std::reverse(S.Hazards.begin(), S.Hazards.end());
    assess(S, P, Strict, Proven, AsCalled);
    Result.push_back(std::move(S));
  }
  return Result;
}

} // namespace alloclint
