// Makes sure that starting from a layer changes no answer.
//
// The guard follows which of the layer's headers the unit has really included
// so far; the others are hidden. It trips when the project's code
//  - defines a macro that a header of the layer tests, before including it,
//  - expands, tests or redefines a hidden macro,
//  - uses a name that only hidden headers declare, or
//  - has an error that cites a hidden header, such as a redefinition.
// The project's headers in a layer must mean what they would in the unit. So it
// also trips unless the unit includes them in the same order, before any code
// of its own, and with no other macro for a name in them.
// The unit is then parsed again from a lower layer, or from none.

#ifndef ALLOCLINT_DRIVER_PARSE_LAYERGUARD_H
#define ALLOCLINT_DRIVER_PARSE_LAYERGUARD_H

#include "driver/parse/Frontend.h"
#include "driver/parse/Layer.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/SetVector.h"

namespace alloclint {

/// Whether one of the unit's include directories has a file that the layer's
/// headers would have found in place of the library's.
bool shadowsLayer(const SplitFlags &Flags, const Layer &L,
                  ParserFileSystem &Files);

class LayerGuard : public clang::PPCallbacks {
public:
  /// Tripped gets the reason, and outlives the parse.
  LayerGuard(clang::Preprocessor &PP, const Toolchain &Tools, const Layer &L,
             llvm::ArrayRef<std::string> OwnMacros, std::string &Tripped);

  /// For each token that the parser is given.
  void watch(const clang::Token &T);
  /// For each place that an error or one of its notes points at.
  void checkCited(clang::SourceLocation Where);
  /// Once the unit is parsed.
  void checkNames(clang::ASTContext &Context);
  /// Then adds the traces of the project's headers in the layer to the unit's.
  void addTraces(const Unit &U, ParseResult &Result);

  void InclusionDirective(clang::SourceLocation, const clang::Token &,
                          llvm::StringRef, bool, clang::CharSourceRange,
                          clang::OptionalFileEntryRef File, llvm::StringRef,
                          llvm::StringRef, const clang::Module *, bool,
                          clang::SrcMgr::CharacteristicKind Kind) override;
  void MacroDefined(const clang::Token &Name,
                    const clang::MacroDirective *Directive) override;
  void MacroUndefined(const clang::Token &Name, const clang::MacroDefinition &,
                      const clang::MacroDirective *) override;
  void MacroExpands(const clang::Token &Name, const clang::MacroDefinition &M,
                    clang::SourceRange, const clang::MacroArgs *) override {
    checkMacro(Name, M.getMacroInfo());
  }
  void Defined(const clang::Token &Name, const clang::MacroDefinition &M,
               clang::SourceRange) override {
    checkMacro(Name, M.getMacroInfo());
  }
  void Ifdef(clang::SourceLocation, const clang::Token &Name,
             const clang::MacroDefinition &M) override {
    checkMacro(Name, M.getMacroInfo());
  }
  void Ifndef(clang::SourceLocation, const clang::Token &Name,
              const clang::MacroDefinition &M) override {
    checkMacro(Name, M.getMacroInfo());
  }

private:
  void reveal(uint32_t Header);
  void checkOpening(uint32_t Header, clang::FileEntryRef File);
  void noteChanged(const clang::Token &Macro);
  std::optional<uint32_t> hiddenHeaderAt(clang::SourceLocation Where) const;
  bool isHidden(clang::SourceLocation Where) const;
  bool isHidden(const clang::NamedDecl &D) const;
  bool mayBeUsed(const clang::NamedDecl &D);
  void checkMacro(const clang::Token &Name, const clang::MacroInfo *Macro);
  void trip(const llvm::Twine &Reason);

  const clang::SourceManager &Sources;
  FileRoles Roles;
  const LayerManifest &Manifest;
  std::string &Tripped;
  llvm::DenseMap<const clang::FileEntry *, uint32_t> Indices;
  llvm::BitVector Visible;
  llvm::DenseSet<NameId> ProjectMacros;
  /// How many of the project's headers are still hidden, and the macros that
  /// were changed meanwhile: by the unit's own files, and by libraries.
  unsigned HiddenOfProject = 0;
  llvm::DenseSet<NameId> EarlyOwnMacros, EarlyLibraryMacros;
  /// The macros of the project's headers that the current #include reveals.
  std::vector<NameId> Revealed;
  /// The identifiers in the project's code, members apart.
  llvm::SetVector<const clang::IdentifierInfo *> Names;
  /// Those that are qualified or followed by '<' somewhere.
  llvm::DenseSet<const clang::IdentifierInfo *> TemplateNames;
  const clang::IdentifierInfo *Last = nullptr;
  bool AfterMemberAccess = false, AfterScope = false;
};

} // namespace alloclint

#endif
