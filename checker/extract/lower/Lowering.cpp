#include "extract/lower/Lowering.h"
#include "extract/library/Completion.h"
#include "extract/library/Guesses.h"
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

void lowerTranslationUnit(ValueGraph &P, const Options &Settings,
                          const TypeGuesser &Guess) {
  UseModels Own(P.Context, Settings);
  Lowering L(P, Settings);
  P.UsesGpu = P.Context.getLangOpts().CUDA || declaresGpuApi(P.Context);
  L.Work.collectAll();
  if (Guess)
    Guess(L.Work.uninstantiated(), P.Declarations);

  while (const NamedDecl *D = L.Work.next())
    L.Definitions.lowerDefinition(D);
  for (const NamedDecl *D : P.Definitions)
    if (const auto *F = dyn_cast<FunctionDecl>(D); F && hasGuessedTypes(*F))
      P.Hidden.push_back(
          {F->getLocation(),
           F,
           "the types in the template '" + nameOf(F).str() + "' are guessed",
           {},
           /*TakesObjects=*/true});
  P.UsesGpu |= !P.SizeCalls.empty();
  L.Inputs.finish();
  completeLibrarySizes(P);
}

} // namespace alloclint
