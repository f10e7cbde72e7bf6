#include "driver/parse/UnusedBodies.h"
#include "support/Paths.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace alloclint {

/// The unit that reads the whole header must be sure to compile the same text.
static bool maySkip(const Outline &Text, const Outline::Definition &D) {
  return !D.IsMacro && !D.HasBranches && Text.isAlwaysCompiled(D.In);
}

UnusedBodies::UnusedBodies(const Unit &U, const SourceManager &Sources)
    : Sources(Sources) {
  if (U.AnalysedElsewhere.empty())
    return;
  // A range 'for' and a structured binding call these without naming them.
  std::vector<NameId> Pending = {nameId("begin"), nameId("end"), nameId("get")};
  // What a definition calls is used only if the definition is.
  llvm::DenseMap<NameId, SmallVector<const Outline::Definition *, 1>> Waiting;
  for (const SourceFile *File : U.Files) {
    const bool IsShared = llvm::is_contained(U.AnalysedElsewhere, File);
    llvm::append_range(Pending, IsShared ? File->Text.NamesInDeclarations
                                         : File->Text.Names);
    for (const Outline::Definition &D : File->Text.Definitions) {
      if (D.IsMacro || (IsShared && D.IsCalledByName && maySkip(File->Text, D)))
        Waiting[D.Name].push_back(&D);
      else
        llvm::append_range(Pending, D.Callees);
    }
  }
  while (!Pending.empty()) {
    auto Found = Waiting.find(Pending.back());
    Pending.pop_back();
    if (Found == Waiting.end())
      continue;
    for (const Outline::Definition *D : Found->second)
      llvm::append_range(Pending, D->Callees);
    Waiting.erase(Found);
  }
  for (const SourceFile *File : U.AnalysedElsewhere)
    for (const Outline::Definition &D : File->Text.Definitions)
      if (D.IsCalledByName && maySkip(File->Text, D) &&
          Waiting.contains(D.Name))
        Unused[File->Path].insert(D.Offset);
}

const llvm::DenseSet<unsigned> *UnusedBodies::unusedIn(FileID File) {
  auto [Entry, IsNew] = ByFile.try_emplace(File);
  if (OptionalFileEntryRef Header = Sources.getFileEntryRefForID(File);
      IsNew && Header)
    if (auto Found = Unused.find(realPath(Header->getName()));
        Found != Unused.end())
      Entry->second = &Found->second;
  return Entry->second;
}

/// Whether it can run although this unit never names it: called from another
/// unit, through a table of virtual functions, or at start-up. An explicit
/// instantiation of a class names none of its members either.
static bool mayRunUnnamed(const FunctionDecl &Function) {
  if (const auto *Method = dyn_cast<CXXMethodDecl>(&Function))
    if (Method->isVirtual() || Method->getParent()->isDependentContext())
      return true;
  const bool IsInEachUnit =
      Function.getStorageClass() == SC_Static
          ? !isa<CXXMethodDecl>(Function) || Function.isInlined()
          : Function.getDescribedFunctionTemplate() ||
                (Function.isInlined() && Function.getLangOpts().CPlusPlus);
  return !IsInEachUnit || !Function.getIdentifier() ||
         Function.hasAttr<ConstructorAttr>() || Function.hasAttr<UsedAttr>();
}

bool UnusedBodies::shouldSkip(const FunctionDecl &Function) {
  if (Unused.empty() || !Function.getLocation().isFileID())
    return false;
  auto [File, Offset] = Sources.getDecomposedLoc(Function.getLocation());
  const llvm::DenseSet<unsigned> *Offsets = unusedIn(File);
  if (!Offsets || !Offsets->contains(Offset) || mayRunUnnamed(Function))
    return false;
  Skipped.push_back(&Function);
  return true;
}

static bool isUsed(const FunctionDecl *Function) {
  if (const FunctionTemplateDecl *Template =
          Function->getDescribedFunctionTemplate())
    return llvm::any_of(Template->specializations(), [](const FunctionDecl *F) {
      return F->isReferenced() || F->getTemplateSpecializationKind() ==
                                      TSK_ExplicitInstantiationDefinition;
    });
  return Function->isReferenced();
}

const FunctionDecl *UnusedBodies::findUsed() const {
  auto Found = llvm::find_if(Skipped, isUsed);
  return Found == Skipped.end() ? nullptr : *Found;
}

} // namespace alloclint
