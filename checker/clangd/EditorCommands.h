// Makes the compile commands that clangd finds, or guesses, fit for GPU code.
//
// clangd passes a command through three stages: the database, a guess from a
// neighbouring file, and the edits in the user's .clangd. The last two assume
// Clang's spelling, so nvcc's is translated before them, and our own flags are
// added after them.

#ifndef ALLOCLINT_CLANGD_EDITORCOMMANDS_H
#define ALLOCLINT_CLANGD_EDITORCOMMANDS_H

#include "driver/commands/Resources.h"
#include <memory>

namespace clang::tooling {
class CompilationDatabase;
struct CompileCommand;
} // namespace clang::tooling

namespace alloclint {

/// Call once, before any thread starts. The rest is safe on any thread.
void setEditorResources(Resources Res);

/// Respells a command of nvcc, hipcc or a shell for Clang. Leaves others as
/// they are.
void respellForClang(clang::tooling::CompileCommand &Command);

/// Applies respellForClang() to every command of Base.
std::unique_ptr<clang::tooling::CompilationDatabase>
respellForClang(std::unique_ptr<clang::tooling::CompilationDatabase> Base);

/// Command ends in "--" and its file. Unless IsListed, which says that it is
/// the file's own entry in a database, flags are inferred as the audit infers
/// them. GPU code then gets all of clangFlags(). Other C and C++ gets only the
/// GPU headers, searched last, so that it reads as under stock clangd.
void addGpuFlags(clang::tooling::CompileCommand &Command, bool IsListed);

} // namespace alloclint

#endif
