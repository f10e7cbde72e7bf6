#include "fix/survey/Dialects.h"
#include "fix/survey/Recorder.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclCXX.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace alloclint::fix {

static bool hasCExtension(FileID File, const SourceManager &Sources) {
  StringRef Extension = llvm::sys::path::extension(
      Sources.getFilename(Sources.getLocForStartOfFile(File)));
  return llvm::is_contained({".c", ".h", ".inc", ".def"}, Extension);
}

/// The offset in File after which Where has been read, or NoIndex.
static unsigned offsetAfter(SourceLocation Where, FileID File,
                            const SourceManager &Sources) {
  Where = Sources.getFileLoc(Where);
  for (SourceLocation At = Where; At.isValid();
       At = Sources.getIncludeLoc(Sources.getFileID(At)))
    if (Sources.getFileID(At) == File)
      return Sources.getFileOffset(At);
  return Sources.isBeforeInTranslationUnit(Where,
                                           Sources.getLocForStartOfFile(File))
             ? 0
             : NoIndex;
}

/// Whether one of the project's precompiled headers has or includes Where.
static bool isUnderShared(SourceLocation Where, const ValueGraph &Graph) {
  const SourceManager &Sources = Graph.Context.getSourceManager();
  for (Where = Sources.getFileLoc(Where); Where.isValid();
       Where = Sources.getIncludeLoc(Sources.getFileID(Where)))
    if (llvm::is_contained(Graph.Shared.Files, Sources.getFileID(Where)))
      return true;
  return false;
}

static unsigned declaredFrom(StringRef Name, FileID File,
                             const ValueGraph &Graph) {
  const ASTContext &Context = Graph.Context;
  if (Name.contains(' '))
    return 0;
  auto LookUp = [&](const DeclContext *Scope, StringRef Word) {
    return Scope->lookup(&Context.Idents.get(Word));
  };
  const DeclContext *Scope = Context.getTranslationUnitDecl();
  if (Name.consume_front("std::"))
    Scope = LookUp(Scope, "std").find_first<NamespaceDecl>();
  unsigned First = NoIndex;
  if (Scope)
    for (const NamedDecl *D : LookUp(Scope, Name))
      for (const Decl *Each : D->redecls()) {
        if (Each->isFromASTFile() &&
            !(Context.getSourceManager().isLoadedFileID(File) &&
              isUnderShared(Each->getLocation(), Graph)))
          return 0;
        if (Each->getLocation().isValid())
          First = std::min(First, offsetAfter(Each->getLocation(), File,
                                              Context.getSourceManager()));
      }
  return First;
}

Dialect dialectOf(FileID File, unsigned Index, const ValueGraph &Graph) {
  const ASTContext &Context = Graph.Context;
  const SourceManager &Sources = Context.getSourceManager();
  StringRef Text = Sources.getBufferData(File);
  bool MayBeC = hasCExtension(File, Sources) && !Text.contains("std::");
  Dialect Result = {Index, {}, countSpellings(Text), usesPyTorch(Context)};
  for (const Spelling &Each : Spellings) {
    StringRef Name = Each.Name;
    Result.DeclaredFrom.push_back(MayBeC && Name.starts_with("std::")
                                      ? NoIndex
                                      : declaredFrom(Name, File, Graph));
  }
  return Result;
}

static bool needsCxx(const NamedDecl *Unit) {
  const auto *F = dyn_cast_or_null<FunctionDecl>(Unit);
  return (Unit &&
          !Unit->getDeclContext()->getRedeclContext()->isTranslationUnit()) ||
         (F && (F->getTemplatedKind() != FunctionDecl::TK_NonTemplate ||
                F->hasAttr<CUDAGlobalAttr>()));
}

bool usesPyTorch(const ASTContext &Context) {
  return !Context.getTranslationUnitDecl()
              ->lookup(&Context.Idents.get("c10"))
              .empty();
}

bool takesCCast(Recorder &R, const Stmt *E, SourceLocation Where) {
  FileID File = R.Sources.getFileID(Where);
  if (!R.Context.getLangOpts().CPlusPlus ||
      (hasCExtension(File, R.Sources) && !needsCxx(R.Syntax.definitionOf(E))))
    return true;
  if (!R.WholeProgram)
    return false;
  auto [Entry, IsNew] = R.PrefersCCasts.try_emplace(File);
  if (IsNew) {
    StringRef Text = R.Sources.getBufferData(File);
    size_t AsInC = 0;
    for (StringRef Cast : {"(size_t)", "(int)", "(float)", "(double)", "*)"})
      AsInC += Text.count(Cast) - Text.count(("sizeof" + Cast).str());
    Entry->second = AsInC > 0 && !Text.contains("static_cast<");
  }
  return Entry->second;
}

} // namespace alloclint::fix
