#include "fix/survey/Forwarding.h"
#include "extract/Types.h"
#include "fix/survey/Calls.h"
#include "fix/survey/Queries.h"

using namespace clang;

namespace alloclint::fix {

/// Whether P is declared as `T p`, `T &&p` or `T &&...p`.
static bool takesAnyType(const ParmVarDecl *P) {
  QualType Type = P->getType().getNonPackExpansionType();
  return Type.getNonReferenceType()->isTemplateTypeParmType();
}

/// The parameter that E names, with or without std::forward or std::move.
static const ValueDecl *passedOn(const Expr *E) {
  E = E->IgnoreUnlessSpelledInSource();
  if (const auto *Call = dyn_cast<CallExpr>(E);
      Call && Call->getNumArgs() == 1 && Call->getDirectCallee() &&
      Call->getDirectCallee()->isInStdNamespace() &&
      llvm::is_contained({"forward", "move"}, nameOf(Call->getDirectCallee())))
    E = Call->getArg(0);
  return namedBy(E);
}

/// Whether Function is only ever called with the pack, which has no other use.
static bool onlyCallsWith(const ParmVarDecl *Function,
                          ArrayRef<ParmVarDecl *> Pack, SyntaxIndex &Syntax) {
  ArrayRef<const Expr *> Uses = Syntax.uses(Function);
  auto CallsWithPack = [&](const Expr *Use) {
    const auto *Call = dyn_cast_or_null<CallExpr>(callThrough(Use, Syntax));
    return Call && Call->getNumArgs() == Pack.size() &&
           llvm::all_of(llvm::enumerate(Pack), [&](const auto &Each) {
             return passedOn(Call->getArg(Each.index())) == Each.value();
           });
  };
  return !Uses.empty() && llvm::all_of(Uses, CallsWithPack) &&
         llvm::all_of(Pack, [&](const ParmVarDecl *P) {
           return Syntax.uses(P).size() == Uses.size();
         });
}

std::optional<CallShape> forwardedCall(const CallShape &Call,
                                       SyntaxIndex &Syntax) {
  const FunctionDecl *F = Call.Callee ? Call.Callee->getDefinition() : nullptr;
  const FunctionDecl *Pattern =
      F ? F->getTemplateInstantiationPattern() : nullptr;
  if (!Pattern || Pattern->getNumParams() < 2 || isLibraryFunction(F) ||
      !Pattern->parameters().back()->isParameterPack() ||
      !takesAnyType(Pattern->parameters().back()) ||
      Call.Arguments.size() != F->getNumParams() ||
      hasExplicitTemplateArguments(Call))
    return std::nullopt;
  const unsigned First = Pattern->getNumParams() - 1;
  for (unsigned Index = 0; Index < std::min(First, F->getNumParams());
       ++Index) {
    const auto *Name =
        dyn_cast<DeclRefExpr>(Call.Arguments[Index]->IgnoreParenImpCasts());
    const auto *Given =
        Name ? dyn_cast<FunctionDecl>(Name->getDecl()) : nullptr;
    if (!Given || Given->getNumParams() + First != F->getNumParams() ||
        !takesAnyType(Pattern->getParamDecl(Index)) ||
        !onlyCallsWith(F->getParamDecl(Index),
                       F->parameters().drop_front(First), Syntax))
      continue;
    CallShape Inner;
    Inner.Whole = Call.Whole;
    Inner.Callee = Given;
    Inner.Name = nameOf(Given);
    Inner.NameLocation = Name->getLocation();
    llvm::append_range(Inner.Arguments,
                       llvm::drop_begin(Call.Arguments, First));
    return Inner;
  }
  return std::nullopt;
}

} // namespace alloclint::fix
