// alloclint-clangd: clangd with our checks linked in. Hooks.cpp adapts it to
// CUDA; this file only tells it where things are.

#include "clangd/EditorCommands.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/raw_ostream.h"

namespace clang::clangd {
int clangdMain(int Argc, char *Argv[]);
} // namespace clang::clangd

static bool hasOption(llvm::ArrayRef<char *> Arguments, llvm::StringRef Name) {
  return llvm::any_of(Arguments, [&](llvm::StringRef Word) {
    return Word.starts_with("-") && Word.ltrim('-').split('=').first == Name;
  });
}

int main(int Argc, char *Argv[]) {
  llvm::Expected<alloclint::Resources> Res = alloclint::findResources(Argv[0]);
  if (!Res) {
    llvm::errs() << "alloclint-clangd: " << Res.takeError() << "\n";
    return 2;
  }
  alloclint::setEditorResources(*Res);

  std::vector<char *> Arguments(Argv, Argv + Argc);
  if (hasOption(Arguments, "version"))
    llvm::outs() << "alloclint " ALLOCLINT_VERSION "\n";
  // clangd would look for Clang's headers beside this program.
  std::string ResourceDir = "--resource-dir=" + Res->ClangResourceDir;
  if (!hasOption(Arguments, "resource-dir"))
    Arguments.insert(Arguments.begin() + 1, ResourceDir.data());
  const int Count = static_cast<int>(Arguments.size());
  Arguments.push_back(nullptr);
  return clang::clangd::clangdMain(Count, Arguments.data());
}
