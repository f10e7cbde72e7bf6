#include "extract/lower/Lowering.h"
#include "extract/library/Completion.h"
#include "extract/library/ModelOf.h"
#include "extract/lower/Lower.h"

using namespace clang;

namespace alloclint {

static bool declaresGpuApi(ASTContext &Context) {
  const TranslationUnitDecl *File = Context.getTranslationUnitDecl();
  for (StringRef Name : modelsFor(Context).gpuMarkers())
    if (!File->lookup(&Context.Idents.get(Name)).empty())
      return true;
  return false;
}

/// After `resize(shape, &shape->rows)`, the callee has two names for one
/// number. It may be read before its caller, so such members are looked for
/// first.
static void noteLentMembers(const ValueGraph &P, Facts &Known) {
  SmallVector<const Stmt *> Work;
  for (const NamedDecl *D : P.Declarations)
    Work.push_back(D->getBody());
  while (!Work.empty()) {
    const Stmt *S = Work.pop_back_val();
    if (!S)
      continue;
    llvm::append_range(Work, S->children());
    const auto *Call = dyn_cast<CallExpr>(S);
    if (!Call || !Call->getDirectCallee() ||
        !Call->getDirectCallee()->hasBody())
      continue;
    for (const Expr *Argument : Call->arguments()) {
      const Expr *Object = addressOperand(Argument->IgnoreParenImpCasts());
      const auto *Access =
          dyn_cast<MemberExpr>((Object ? Object : Argument)->IgnoreParens());
      if (const auto *Field =
              Access ? dyn_cast<FieldDecl>(Access->getMemberDecl()) : nullptr;
          Field && Field->getType()->isIntegerType())
        Known.address(Field);
    }
  }
}

void lowerTranslationUnit(ValueGraph &P, const Options &Settings) {
  UseModels Own(P.Context, Settings);
  Lowering L(P, Settings);
  P.UsesGpu = P.Context.getLangOpts().CUDA || declaresGpuApi(P.Context);
  L.Work.collect(P.Context.getTranslationUnitDecl());
  noteLentMembers(P, L.Known);
  while (const NamedDecl *D = L.Work.next())
    L.Definitions.lowerDefinition(D);
  P.UsesGpu |= !P.SizeCalls.empty();
  L.Inputs.finish();
  completeLibrarySizes(P);
}

} // namespace alloclint
