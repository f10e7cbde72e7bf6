#include "fix/survey/Echoes.h"
#include "fix/survey/Queries.h"

using namespace clang;

namespace alloclint::fix {

using Factors = std::vector<const ValueDecl *>;

/// The variables of `a * b * 4`, sorted. None if it has any other factor.
static Factors factorsOf(const Expr *E, const ASTContext &Context) {
  Factors Found;
  for (SmallVector<const Expr *> Work = {E}; !Work.empty();) {
    E = Work.pop_back_val()->IgnoreParenImpCasts();
    const auto *Product = dyn_cast<BinaryOperator>(E);
    if (Product && Product->getOpcode() == BO_Mul)
      Work.append({Product->getLHS(), Product->getRHS()});
    else if (const ValueDecl *Named = namedBy(E))
      Found.push_back(Named);
    else if (!constantOf(E, Context))
      return {};
  }
  llvm::sort(Found);
  return Found.size() > 1 ? Found : Factors();
}

/// Whether E is the end of a chain of signed products, which never wraps on
/// purpose, and no step of it is a candidate.
static bool isLoneChain(const BinaryOperator *E, Recorder &R) {
  if (!E || E->getOpcode() != BO_Mul ||
      !isNarrowSigned(E->getType(), R.Context) || R.Candidates.contains(E) ||
      E->getOperatorLoc().isMacroID())
    return false;
  const Expr *Inner = E;
  const auto *Outer = dyn_cast_or_null<BinaryOperator>(userOf(Inner, R.Syntax));
  return !Outer || Outer->getOpcode() != BO_Mul ||
         !isNarrowSigned(Outer->getType(), R.Context);
}

Echoes findEchoes(Recorder &R, ArrayRef<Candidate> Candidates) {
  Echoes Found;
  std::map<Factors, SmallVector<unsigned, 1>> Sizes;
  for (auto [Index, C] : llvm::enumerate(Candidates))
    if (C.Kind == HazardKind::Product && R.Result.Starts[Index].Flow != NoIndex)
      if (Factors Own = factorsOf(C.At->Source, R.Context); !Own.empty())
        Sizes[Own].push_back(Index);
  if (Sizes.empty())
    return Found;
  for (const Stmt *S : R.Syntax.statements()) {
    const auto *Product = dyn_cast<BinaryOperator>(S);
    auto Same = isLoneChain(Product, R)
                    ? Sizes.find(factorsOf(Product, R.Context))
                    : Sizes.end();
    if (Same == Sizes.end())
      continue;
    unsigned Index = R.flow(Product, Origin::Hazard);
    const Flow &F = R.Result.Flows[Index];
    if (F.Blocked == NoIndex && F.Refused == NoIndex && !F.Fits &&
        !F.NeedsEdits && !F.InPattern && F.Into.empty() && F.Followers.empty())
      for (unsigned Size : Same->second)
        Found[Size].push_back(Index);
  }
  return Found;
}

void attachEchoes(Survey &Finished, const Echoes &Found) {
  for (const auto &[Size, Flows] : Found) {
    Finished.Starts[Size].Carrier = Finished.Carriers.size();
    Carrier &Unwritten = Finished.Carriers.emplace_back();
    Unwritten.Kind = Carrier::Cast;
    Unwritten.WideStores = Flows;
  }
}

} // namespace alloclint::fix
