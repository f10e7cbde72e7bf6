#include "extract/lower/Unused.h"
#include "extract/LambdaBodies.h"
#include "extract/Types.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include <set>

using namespace clang;

namespace alloclint {

namespace {

/// The definitions that some code names, at any depth.
class Reached {
public:
  void add(const NamedDecl *Root) {
    name(Root);
    while (!Work.empty())
      visit(Work.pop_back_val());
  }
  bool contains(const NamedDecl *D) const { return Seen.contains(D); }

private:
  void name(const NamedDecl *D);
  void visit(const Stmt *S);

  llvm::DenseSet<const NamedDecl *> Seen;
  SmallVector<const Stmt *> Work;
};

} // namespace

void Reached::name(const NamedDecl *D) {
  if (const auto *Field = dyn_cast<FieldDecl>(D))
    Work.push_back(Field->getInClassInitializer());
  if (const auto *V = dyn_cast<VarDecl>(D);
      V && V->hasGlobalStorage() && Seen.insert(V).second)
    Work.push_back(V->getAnyInitializer());
  const FunctionDecl *F = D->getAsFunction();
  // Only a library's templates can name the project's code.
  if (!F || Seen.contains(F) ||
      (!F->isTemplateInstantiation() && inSystemHeader(F)) || !F->hasBody(F) ||
      !Seen.insert(F).second)
    return;
  Work.push_back(F->getBody());
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(F))
    for (const CXXCtorInitializer *Init : Constructor->inits())
      Work.push_back(Init->getInit());
}

void Reached::visit(const Stmt *S) {
  if (!S)
    return;
  if (const auto *Name = dyn_cast<DeclRefExpr>(S))
    name(Name->getDecl());
  else if (const auto *Member = dyn_cast<MemberExpr>(S))
    name(Member->getMemberDecl());
  else if (const auto *Construct = dyn_cast<CXXConstructExpr>(S))
    name(Construct->getConstructor());
  else if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(S))
    Work.push_back(Default->getExpr());
  else if (const auto *Overloads = dyn_cast<OverloadExpr>(S))
    for (const NamedDecl *Candidate : Overloads->decls())
      name(Candidate->getUnderlyingDecl());
  else if (const auto *Lambda = dyn_cast<LambdaExpr>(S))
    for (const FunctionDecl *Body : lambdaBodies(Lambda))
      name(Body);
  llvm::append_range(Work, S->children());
}

/// Whether it can run although this unit never names it: called from another
/// unit, by a library, through a table of virtual functions, or at start-up.
static bool mayRunUnnamed(const FunctionDecl &F) {
  if (F.isDependentContext())
    return false;
  const auto *Method = dyn_cast<CXXMethodDecl>(&F);
  const bool IsInEachUnit =
      F.isTemplateInstantiation()
          ? F.getTemplateSpecializationKind() == TSK_ImplicitInstantiation
          : (F.getStorageClass() == SC_Static && !Method) ||
                (F.isInlined() && F.getLangOpts().CPlusPlus);
  return !IsInEachUnit || !F.getIdentifier() ||
         (Method && Method->isVirtual()) || F.hasAttr<ConstructorAttr>() ||
         F.hasAttr<DestructorAttr>() || F.hasAttr<UsedAttr>();
}

llvm::DenseSet<const NamedDecl *>
findUnused(ArrayRef<const NamedDecl *> Definitions,
           const SharedHeaders &Shared) {
  std::vector<const FunctionDecl *> Spare;
  std::vector<const NamedDecl *> Roots;
  for (const NamedDecl *D : Definitions)
    if (const auto *F = dyn_cast<FunctionDecl>(D);
        F && Shared.IsReadElsewhere(*F) && !mayRunUnnamed(*F))
      Spare.push_back(F);
    else
      Roots.push_back(D);
  if (Spare.empty())
    return {};

  Reached Used, AskedElsewhere;
  for (const NamedDecl *D : Roots)
    Used.add(D);

  // The other unit has an instantiation only if an unused function asks for it.
  // Otherwise it was code that an error has cost this unit.
  const SourceManager &Sources = Spare[0]->getASTContext().getSourceManager();
  std::set<SourceLocation> Requests;
  for (const FunctionDecl *F : Spare)
    if (F->isTemplateInstantiation() && !Used.contains(F))
      Requests.insert(Sources.getExpansionLoc(F->getPointOfInstantiation()));
  for (const FunctionDecl *F : Spare)
    if (const auto Next = Requests.lower_bound(F->getLocation());
        !F->isTemplated() && !F->isTemplateInstantiation() &&
        Next != Requests.end() &&
        *Next < Sources.getExpansionLoc(F->getEndLoc()))
      AskedElsewhere.add(F);
  for (const FunctionDecl *F : Spare)
    if (F->isTemplateInstantiation() && !AskedElsewhere.contains(F))
      Used.add(F);

  // A template and its instantiations have one location.
  llvm::DenseSet<SourceLocation> InUse;
  for (const NamedDecl *D : Definitions)
    if (Used.contains(D))
      InUse.insert(D->getLocation());
  llvm::DenseSet<const NamedDecl *> Unused;
  for (const FunctionDecl *F : Spare)
    if (F->isDependentContext() ? !InUse.contains(F->getLocation())
                                : !Used.contains(F))
      Unused.insert(F);
  return Unused;
}

} // namespace alloclint
