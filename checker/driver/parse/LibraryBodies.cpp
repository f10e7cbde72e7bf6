#include "driver/parse/LibraryBodies.h"
#include "extract/SourceText.h"
#include "clang/Lex/Lexer.h"
#include "clang/Sema/Sema.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace alloclint {

void LibraryBodies::note(const FunctionDecl &Function) {
  if (!Roles.isOpaque(Function.getLocation()))
    return;
  if (const TemplateArgumentList *Own =
          Function.getTemplateSpecializationArgs())
    note(Own->asArray());
  if (const auto *Class =
          dyn_cast<ClassTemplateSpecializationDecl>(Function.getParent()))
    note(Class->getTemplateArgs().asArray());
}

void LibraryBodies::note(ArrayRef<TemplateArgument> Arguments) {
  for (const TemplateArgument &Argument : Arguments) {
    if (Argument.getKind() == TemplateArgument::Pack)
      note(Argument.getPackAsArray());
    if (Argument.getKind() != TemplateArgument::Type)
      continue;
    CXXRecordDecl *Class =
        Argument.getAsType().getNonReferenceType()->getAsCXXRecordDecl();
    if (!Class || !Seen.insert(Class).second)
      continue;
    if (Roles.inProject(Class->getLocation()))
      Given.insert(Class);
    else if (const auto *Instance =
                 dyn_cast<ClassTemplateSpecializationDecl>(Class))
      note(Instance->getTemplateArgs().asArray());
  }
}

static bool isCalledByLibraries(const FunctionDecl &Function) {
  return !Function.isImplicit() && !Function.isDeleted() &&
         (isa<CXXConstructorDecl>(Function) ||
          Function.getOverloadedOperator() == OO_Call);
}

static bool mayAllocate(const FunctionDecl &Function, const Sema &S) {
  const FunctionDecl *Pattern = Function.getTemplateInstantiationPattern();
  const Stmt *Body = (Pattern ? Pattern : &Function)->getBody();
  SourceRange Whole(Function.getBeginLoc(),
                    Body ? Body->getEndLoc() : Function.getEndLoc());
  const std::string Text = tokensOf(
      Lexer::getAsCharRange(S.getSourceManager().getExpansionRange(Whole),
                            S.getSourceManager(), S.getLangOpts()),
      S.Context);
  return llvm::any_of(ArrayRef<StringRef>{"alloc", "memcpy", "memset", "resize",
                                          "buffer", "device_vector", "new "},
                      [&](StringRef Word) {
                        return StringRef(Text).contains_insensitive(Word);
                      });
}

bool LibraryBodies::instantiate(Sema &S) {
  // A member that the library never calls need not compile.
  S.getDiagnostics().setSuppressAllDiagnostics(true);
  llvm::SaveAndRestore Scope(S.TUScope, S.getCurScope());
  // Instantiating adds to the list.
  for (size_t I = 0; I < Given.size(); ++I) {
    SourceLocation Where = Given[I]->getLocation();
    if (auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(Given[I]))
      std::ignore = S.isCompleteType(
          Where,
          S.Context.getTypeDeclType(static_cast<const TypeDecl *>(Instance)));
    const CXXRecordDecl *Class = Given[I]->getDefinition();
    if (!Class || Class->isInvalidDecl())
      continue;
    for (Decl *Member : llvm::to_vector(Class->decls())) {
      FunctionDecl *Function = Member->getAsFunction();
      if (!Function || !isCalledByLibraries(*Function))
        continue;
      if (const auto *Template = dyn_cast<FunctionTemplateDecl>(Member)) {
        if (llvm::none_of(Template->specializations(),
                          [](const FunctionDecl *F) { return F->hasBody(); }) &&
            mayAllocate(*Function, S))
          return false;
      } else if (Function->isImplicitlyInstantiable() &&
                 !Function->isDefined() && !Function->isDefaulted()) {
        S.InstantiateFunctionDefinition(Where, Function, /*Recursive=*/true);
      }
    }
  }
  return true;
}

} // namespace alloclint
