#include "driver/parse/ParseResult.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/BuryPointer.h"

using namespace llvm;

namespace alloclint {

bool FileTrace::skipping(unsigned Offset) const {
  auto Covers = [&](const Range &R) {
    return R.Begin <= Offset && Offset < R.End;
  };
  return count_if(Skipped, Covers) >= std::max(Entries, 1U);
}

int FileTrace::outermostSkipped(const Outline &Text, int Branch) const {
  int Outermost = Outline::Unconditional;
  for (; Branch != Outline::Unconditional;
       Branch = Text.Branches[Branch].Parent)
    if (skipping(Text.Branches[Branch].Offset))
      Outermost = Branch;
  return Outermost;
}

std::vector<std::string> FileTrace::flagsToReach(const Outline &Text,
                                                 int Branch) const {
  int Outermost = outermostSkipped(Text, Branch);
  if (Outermost == Outline::Unconditional)
    return {};
  std::vector<std::string> All = Text.flagsFor(Branch);
  size_t Taken = Text.flagsFor(Text.Branches[Outermost].Parent).size();
  return ArrayRef(All).drop_front(Taken);
}

const FileTrace *ParseResult::trace(StringRef Path) const {
  auto Found =
      find_if(Files, [&](const FileTrace &F) { return F.Path == Path; });
  return Found == Files.end() ? nullptr : &*Found;
}

size_t ParseResult::missingHeaders() const {
  size_t Count = 0;
  for (const FileTrace &File : Files)
    Count += File.MissingHeaders.size();
  return Count;
}

/// No path or message holds a null character.
static constexpr StringRef RootMark("\0", 1);

/// Replaces From where it is whole: at the end, or before a slash.
static std::string replaceDirectory(StringRef Text, StringRef From,
                                    StringRef To) {
  std::string Result;
  for (size_t At = 0; (At = Text.find(From)) != StringRef::npos;) {
    Result += Text.take_front(At);
    Text = Text.drop_front(At + From.size());
    Result += Text.empty() || Text.front() == '/' ? To : From;
  }
  return Result + Text.str();
}

static void move(ParseResult &Result, StringRef From, StringRef To) {
  auto Move = [&](std::string &Text) {
    if (StringRef(Text).contains(From))
      Text = replaceDirectory(Text, From, To);
  };
  for_each(Result.Analysis.Files, Move);
  for (Dependency &D : Result.Dependencies)
    Move(D.Path);
  for (FileTrace &File : Result.Files) {
    Move(File.Path);
    for (FileTrace::Fault &Error : File.Errors) {
      Move(Error.Text);
      for_each(Error.Names, Move);
    }
  }
}

/// All but the module, which is written last.
template <class Archive> static void transfer(Archive &A, ParseResult &R) {
  A(R.Failure, R.AnalysisDigest, R.Files, R.ErrorKinds, R.Dependencies,
    R.LeftUnread, R.Layers, R.LayerConflict);
}

std::string Relocator::portable(StringRef Text) const {
  return replaceDirectory(Text, Root, RootMark);
}

std::string Relocator::encode(ParseResult Result) const {
  move(Result, Root, RootMark);
  CompactEncoder Module, Rest;
  Module(Result.Analysis);
  Result.AnalysisDigest = digest(Module.Bytes);
  transfer(Rest, Result);
  // The worker is about to end, and freeing a module takes time.
  BuryPointer(std::make_unique<ParseResult>(std::move(Result)));
  return Rest.Bytes + Module.Bytes;
}

ParseResult Relocator::decode(StringRef Bytes, bool WithModule) const {
  ParseResult Result;
  CompactDecoder D(Bytes);
  transfer(D, Result);
  if (WithModule) {
    D(Result.Analysis);
    Result.Dependencies = std::vector<Dependency>();
    if (!D.finished())
      return {"the analysis sent back a damaged result"};
  }
  move(Result, RootMark, Root);
  return Result;
}

} // namespace alloclint
