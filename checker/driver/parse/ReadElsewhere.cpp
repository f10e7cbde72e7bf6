#include "driver/parse/ReadElsewhere.h"
#include "support/Paths.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace alloclint {

static llvm::DenseSet<unsigned> functionsIn(const Unit &U, StringRef Path) {
  llvm::DenseSet<unsigned> Offsets;
  for (const SourceFile *File : U.AnalysedElsewhere)
    if (File->Path == Path)
      for (const Outline::Definition &D : File->Text.Definitions)
        // The other unit must be sure to compile the same text.
        if (!D.IsMacro && !D.HasBranches && File->Text.isAlwaysCompiled(D.In))
          Offsets.insert(D.Offset);
  return Offsets;
}

bool ReadElsewhere::operator()(const FunctionDecl &Function) {
  if (U.AnalysedElsewhere.empty() || !Function.getLocation().isFileID())
    return false;
  auto [File, Offset] = Sources.getDecomposedLoc(Function.getLocation());
  const OptionalFileEntryRef Header = Sources.getFileEntryRefForID(File);
  if (!Header)
    return false;
  auto [Entry, IsNew] = ByFile.try_emplace(File);
  if (IsNew)
    Entry->second = functionsIn(U, realPath(Header->getName()));
  return Entry->second.contains(Offset);
}

} // namespace alloclint
