#include "driver/parse/Tracer.h"
#include "driver/parse/Faults.h"
#include "models/SizeApiNames.h"
#include "support/Paths.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Lex/MacroInfo.h"

using namespace clang;

namespace alloclint {

static constexpr size_t MaxErrorsKept = 8;

class Tracer::Callbacks : public PPCallbacks {
public:
  Callbacks(Tracer &Owner, const ParserFileSystem &Files)
      : Owner(Owner), Sources(*Owner.Sources), Files(Files) {}

  void LexedFileChanged(FileID ID, LexedFileChangeReason Reason,
                        SrcMgr::CharacteristicKind, FileID,
                        SourceLocation) override {
    if (Reason != LexedFileChangeReason::EnterFile)
      return;
    if (FileTrace *File = Owner.traceAt(Sources.getLocForStartOfFile(ID))) {
      File->Contents =
          Files.digestOf(Sources.getFileEntryRefForID(ID)->getName());
      ++File->Entries;
    }
  }

  /// Goes on without the header.
  bool FileNotFound(StringRef) override { return true; }

  void InclusionDirective(SourceLocation Hash, const Token &, StringRef Name,
                          bool, CharSourceRange, OptionalFileEntryRef Header,
                          StringRef, StringRef, const clang::Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    if (Header)
      return;
    // A library's missing header is blamed on the line that wants the library.
    while (Hash.isValid() && !Owner.traceAt(Hash))
      Hash = Sources.getIncludeLoc(Sources.getFileID(Hash));
    FileTrace &File =
        Hash.isValid() ? *Owner.traceAt(Hash) : Owner.Result.Files[0];
    if (llvm::none_of(File.MissingHeaders,
                      [&](auto &F) { return F.Text == Name; }))
      File.MissingHeaders.push_back(
          {Hash.isValid() ? Sources.getExpansionLineNumber(Hash) : 1,
           Name.str()});
  }

  void SourceRangeSkipped(SourceRange Range, SourceLocation) override {
    if (FileTrace *File = Owner.traceAt(Range.getBegin()))
      File->Skipped.push_back({Sources.getFileOffset(Range.getBegin()),
                               Sources.getFileOffset(Range.getEnd())});
  }

  void MacroExpands(const Token &Name, const MacroDefinition &Macro,
                    SourceRange, const MacroArgs *) override {
    if (!isGpuSizeApi(Name.getIdentifierInfo()->getName()) ||
        !Owner.Roles->inProject(Macro.getMacroInfo()->getDefinitionLoc()))
      return;
    SourceLocation Spelled = Sources.getSpellingLoc(Name.getLocation());
    if (FileTrace *File = Owner.traceAt(Spelled))
      File->RenamedCalls.push_back(Sources.getFileOffset(Spelled));
  }

private:
  Tracer &Owner;
  const SourceManager &Sources;
  const ParserFileSystem &Files;
};

Tracer::Tracer(const Toolchain &Tools, StringRef MainFile, ParseResult &Result)
    : Tools(Tools), Result(Result) {
  Result.Files.push_back({MainFile.str()});
}

std::unique_ptr<PPCallbacks> Tracer::attach(const SourceManager &Manager,
                                            const ParserFileSystem &Files) {
  Sources = &Manager;
  Roles = std::make_unique<FileRoles>(Manager, Tools);
  Indices[Manager.getFileEntryForID(Manager.getMainFileID())] = 0;
  return std::make_unique<Callbacks>(*this, Files);
}

FileTrace *Tracer::traceAt(SourceLocation Where) {
  if (!Roles || !Roles->inProject(Where))
    return nullptr;
  FileEntryRef File = *Sources->getFileEntryRefForID(
      Sources->getFileID(Sources->getExpansionLoc(Where)));
  auto [Entry, IsNew] = Indices.try_emplace(File, Result.Files.size());
  if (IsNew)
    Result.Files.push_back({realPath(File.getName())});
  return &Result.Files[Entry->second];
}

void Tracer::addError(FileTrace &File, unsigned Line) {
  if (!Unplaced)
    return;
  Result.ErrorKinds.push_back(Unplaced->first);
  Unplaced->second.Line = Line;
  if (++File.ErrorCount <= MaxErrorsKept)
    File.Errors.push_back(std::move(Unplaced->second));
  Unplaced.reset();
}

void Tracer::noteError(unsigned Kind, FileTrace::Fault Error,
                       SourceLocation Where) {
  Unplaced = {Kind, std::move(Error)};
  if (FileTrace *File = traceAt(Where))
    addError(*File, Sources->getExpansionLineNumber(Where));
}

void Tracer::noteGuess(StringRef Name, SourceLocation Where) {
  if (FileTrace *File = traceAt(Where))
    File->Guesses.push_back(
        {Sources->getFileOffset(Sources->getFileLoc(Where)), Name.str()});
}

/// An error in a library counts only if a note leads back to the project: the
/// libraries' own disagreements with Clang cost none of the project's code.
void Tracer::HandleDiagnostic(DiagnosticsEngine::Level Level,
                              const Diagnostic &Info) {
  SourceLocation Where = Info.getLocation();
  if (Level >= DiagnosticsEngine::Error && isAboutVariableLengths(Info)) {
    Unplaced.reset();
  } else if (Level >= DiagnosticsEngine::Error) {
    Unplaced = {Info.getID(), faultFrom(Info)};
    if (Where.isInvalid())
      return addError(Result.Files.front(), 0);
  }
  if (OnCited)
    OnCited(Where);
  if (FileTrace *File = traceAt(Where))
    addError(*File, Sources->getExpansionLineNumber(Where));
}

} // namespace alloclint
