#include "extract/lower/WorkList.h"
#include "extract/Types.h"
#include "extract/lower/Unused.h"
#include "clang/AST/DeclFriend.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace alloclint {

static constexpr unsigned MaxForeignDepth = 4;

static bool isLambdaBody(const Decl *D) {
  const auto *Method = dyn_cast<CXXMethodDecl>(D);
  return Method && Method->getParent()->isLambda();
}

void WorkList::collect(const Decl *D) {
  if (D->isImplicit() && !isa<RecordDecl>(D))
    return;
  if (const auto *Named = dyn_cast<NamedDecl>(D))
    P.Declarations.push_back(Named);
  if (const auto *Template = dyn_cast<FunctionTemplateDecl>(D)) {
    collect(Template->getTemplatedDecl());
    for (const FunctionDecl *Instance : Template->specializations())
      enqueue(Instance);
  } else if (const auto *Template = dyn_cast<ClassTemplateDecl>(D)) {
    collect(Template->getTemplatedDecl());
    if (Template->isThisDeclarationADefinition())
      for (const auto *Instance : Template->specializations())
        collect(Instance);
  } else if (const auto *Friend = dyn_cast<FriendDecl>(D)) {
    if (Friend->getFriendDecl())
      collect(Friend->getFriendDecl());
  } else if (const auto *F = dyn_cast<FunctionDecl>(D)) {
    if (!F->doesThisDeclarationHaveABody())
      return;
    P.HasMain |= F->isMain();
    if (F->isDependentContext())
      Patterns.push_back(F);
    else
      enqueue(F);
  } else if (isa<VarDecl, FieldDecl>(D)) {
    enqueue(llvm::cast<NamedDecl>(D));
  } else if (isa<RecordDecl>(D)) {
    for (const Decl *Member : llvm::cast<DeclContext>(D)->decls())
      collect(Member);
  } else if (isa<NamespaceDecl, LinkageSpecDecl, ExportDecl>(D)) {
    for (const Decl *Member : llvm::cast<DeclContext>(D)->decls())
      collectIfOwn(Member);
  }
}

void WorkList::collectIfOwn(const Decl *D) {
  const SourceManager &Sources = Context.getSourceManager();
  SourceLocation Where = D->getLocation();
  if (Where.isValid() && !Sources.isInSystemHeader(Where) &&
      (!inModelledNamespace(D) || Sources.isInMainFile(Where)))
    collect(D);
}

void WorkList::collectAll() {
  for (const Decl *D : P.Shared.Declarations)
    collectIfOwn(D);
  for (const Decl *D : Context.getTranslationUnitDecl()->noload_decls())
    if (!D->isFromASTFile())
      collectIfOwn(D);
  if (!P.Shared.IsReadElsewhere)
    return;
  std::vector<const NamedDecl *> All(Queue.begin(), Queue.end());
  llvm::append_range(All, Patterns);
  P.LeftUnread = findUnused(All, P.Shared);
  auto IsLeft = [&](const NamedDecl *D) { return P.LeftUnread.contains(D); };
  llvm::erase_if(Queue, IsLeft);
  llvm::erase_if(Patterns, IsLeft);
  for (const NamedDecl *D : P.LeftUnread)
    Queued.erase(D);
}

void WorkList::enqueue(const NamedDecl *D) {
  if (const auto *F = dyn_cast<FunctionDecl>(D)) {
    // A lambda is read where it is written, with the facts known there.
    const FunctionDecl *Definition = nullptr;
    D = !isLambdaBody(F) && F->hasBody(Definition) ? Definition : nullptr;
  } else if (const auto *V = dyn_cast<VarDecl>(D)) {
    const VarDecl *Definition = nullptr;
    D = V->getAnyInitializer(Definition) ? Definition : nullptr;
  } else if (!llvm::cast<FieldDecl>(D)->getInClassInitializer()) {
    return;
  }
  if (!D || Queued.contains(D))
    return;
  if (inSystemHeader(D)) {
    unsigned Depth = ForeignDepth.lookup(P.CurrentDefinition) + 1;
    if (Depth > MaxForeignDepth)
      return;
    ForeignDepth[D] = Depth;
  }
  P.LeftUnread.erase(D);
  Queued.insert(D);
  Queue.push_back(D);
}

std::vector<const FunctionDecl *> WorkList::uninstantiated() const {
  llvm::DenseSet<const FunctionDecl *> Instantiated;
  for (const NamedDecl *D : Queue)
    if (const auto *F = dyn_cast<FunctionDecl>(D))
      Instantiated.insert(F->getTemplateInstantiationPattern());
  std::vector<const FunctionDecl *> Left;
  llvm::copy_if(Patterns, std::back_inserter(Left), [&](const FunctionDecl *F) {
    return !Instantiated.contains(F);
  });
  return Left;
}

const NamedDecl *WorkList::next() {
  // An instantiation knows every type, so a pattern is the second choice.
  for (; Queue.empty() && !Patterns.empty(); Patterns.pop_front())
    if (!P.Instantiated.contains(Patterns.front()))
      enqueue(Patterns.front());
  if (Queue.empty())
    return nullptr;
  const NamedDecl *D = Queue.front();
  Queue.pop_front();
  return D;
}

} // namespace alloclint
