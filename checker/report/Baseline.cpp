#include "report/Baseline.h"
#include "report/Roots.h"
#include "support/Paths.h"
#include "support/Printable.h"
#include "support/Utf8.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

namespace alloclint {

namespace json = llvm::json;
using llvm::StringRef;

static constexpr int64_t CurrentVersion = 1;

/// Every baseline covers these, including those from before "checks" existed.
static constexpr Check FirstChecks[] = {Check::Alloc, Check::Copy, Check::Host,
                                        Check::AllFreeMemory};

namespace {
struct Entry {
  Identity Id;
  int64_t Count = 0;
};

bool fromJSON(const json::Value &Value, Entry &E, json::Path Path) {
  json::ObjectMapper Fields(Value, Path);
  if (!Fields || !Fields.map("file", E.Id.File) ||
      !Fields.map("function", E.Id.Function) ||
      !Fields.map("expression", E.Id.Expression) ||
      !Fields.map("check", E.Id.CheckName) || !Fields.map("count", E.Count))
    return false;
  if (E.Count < 1)
    Path.field("count").report("expected a positive number");
  return E.Count >= 1;
}
} // namespace

/// LLVM's JSON parser recurses without a limit.
static bool nestsTooDeeply(StringRef Text) {
  constexpr int Limit = 64;
  int Depth = 0;
  bool InString = false;
  for (size_t I = 0; I < Text.size() && Depth < Limit; ++I) {
    char C = Text[I];
    if (C == '"')
      InString = !InString;
    else if (InString)
      I += C == '\\';
    else
      Depth += (C == '[' || C == '{') - (C == ']' || C == '}');
  }
  return Depth >= Limit;
}

llvm::Expected<Baseline> Baseline::read(StringRef Path) {
  auto Refuse = [&](const std::string &Why) {
    return llvm::createStringError(
        llvm::inconvertibleErrorCode(),
        llvm::Twine(printable("baseline '" + Path.str() + "' " + Why)));
  };
  auto Damaged = [&](const std::string &How) {
    return Refuse("is damaged: " + How +
                  "; restore it, or replace it with --write-baseline");
  };

  auto Buffer = llvm::MemoryBuffer::getFileAsStream(Path);
  if (!Buffer)
    return Refuse("cannot be read: " + Buffer.getError().message());
  StringRef Text = (*Buffer)->getBuffer();
  Text.consume_front(ByteOrderMark);
  if (Text.trim().empty())
    return Damaged("it is empty");
  if (Text.contains("\n<<<<<<< "))
    return Damaged("it holds a merge conflict");
  if (nestsTooDeeply(Text))
    return Damaged("it is nested too deeply");
  llvm::Expected<json::Value> Document = json::parse(Text);
  if (!Document)
    return Damaged(llvm::toString(Document.takeError()));

  json::Path::Root Place("baseline");
  json::ObjectMapper Fields(*Document, Place);
  int64_t Version = 0;
  if (!Fields || !Fields.map("version", Version))
    return Damaged(llvm::toString(Place.getError()));
  if (Version > CurrentVersion)
    return Refuse("is version " + std::to_string(Version) +
                  ", from a newer alloclint; this one reads up to version " +
                  std::to_string(CurrentVersion));
  if (Version < 1)
    return Damaged("there is no version " + std::to_string(Version));
  std::vector<Entry> Entries;
  if (!Fields.map("findings", Entries))
    return Damaged(llvm::toString(Place.getError()));

  std::vector<std::string> Covered;
  if (!Fields.mapOptional("checks", Covered))
    return Damaged(llvm::toString(Place.getError()));

  Baseline B;
  for (Check C : AllChecks)
    if (!llvm::is_contained(FirstChecks, C) &&
        !llvm::is_contained(Covered, checkName(C)))
      B.NewerChecks.insert(C);
  for (const Entry &E : Entries)
    B.Counts[E.Id] += E.Count;
  if (llvm::SmallString<256> Real; !llvm::sys::fs::real_path(Path, Real))
    B.Directory = llvm::sys::path::parent_path(Real).str();
  return B;
}

std::string Baseline::format(const Report &R) {
  std::string Root = projectRoot(R);
  std::map<Identity, unsigned> Counts;
  for (const Finding &F : llvm::concat<const Finding>(R.Findings, R.Accepted))
    ++Counts[identify(F, Root)];

  // One entry a line, so that a diff shows just the findings that changed.
  std::string Text;
  llvm::raw_string_ostream OS(Text);
  OS << "{\n  \"version\": " << CurrentVersion << ",\n  \"checks\": [";
  llvm::interleaveComma(AllChecks, OS,
                        [&](Check C) { OS << json::Value(checkName(C)); });
  OS << "],\n  \"findings\": [";
  StringRef Separator = "\n";
  for (const auto &[Id, Count] : Counts)
    OS << std::exchange(Separator, ",\n")
       << "    {\"file\": " << json::Value(Id.File)
       << ", \"function\": " << json::Value(Id.Function)
       << ", \"expression\": " << json::Value(Id.Expression)
       << ", \"check\": " << json::Value(Id.CheckName)
       << ", \"count\": " << Count << "}";
  OS << "\n  ]\n}\n";
  return Text;
}

// The baseline may have been written from a directory above or below the
// working one. Of the likely directories, take the first that holds the most
// of its files.
std::string Baseline::findRoot(const Report &R) const {
  std::string Audited = auditedDirectory(R);
  std::vector<std::string> Candidates = {projectRoot(R)};
  if (isWithin(Directory, Audited))
    Candidates.push_back(Directory);
  for (StringRef Dir = Audited; !Dir.empty();
       Dir = llvm::sys::path::parent_path(Dir))
    Candidates.push_back(Dir.str());

  llvm::StringSet<> Files;
  for (const auto &[Id, Count] : Counts)
    Files.insert(Id.File);
  std::string Best = Candidates.front();
  size_t Most = 0;
  for (const std::string &Dir : Candidates) {
    size_t Present = llvm::count_if(Files.keys(), [&](StringRef File) {
      return llvm::sys::fs::exists(Dir + "/" + File);
    });
    if (Present > Most)
      std::tie(Best, Most) = std::pair(Dir, Present);
    if (Most == Files.size())
      break;
  }
  return Best;
}

/// Tells which findings the entries accept, and takes those out of Left.
static std::vector<bool> match(llvm::ArrayRef<Finding> Findings, StringRef Root,
                               std::map<Identity, uint64_t> &Left) {
  std::vector<bool> IsAccepted(Findings.size());
  auto Try = [&](size_t Index, Check As) {
    if (IsAccepted[Index])
      return;
    Identity Id = identify(Findings[Index], Root);
    Id.CheckName = checkName(As);
    auto Entry = Left.find(Id);
    IsAccepted[Index] = Entry != Left.end();
    if (IsAccepted[Index] && --Entry->second == 0)
      Left.erase(Entry);
  };
  const std::vector<size_t> Order = oldestFirst(Findings);
  for (size_t Index : Order)
    Try(Index, Findings[Index].Kind);
  // A later version may follow an accepted size on to a GPU call, whose check
  // takes precedence.
  for (size_t Index : Order) {
    const Check Now = Findings[Index].Kind;
    if (Now == Check::Alloc)
      Try(Index, Check::Copy);
    if (Now == Check::Alloc || Now == Check::Copy)
      Try(Index, Check::Host);
  }
  return IsAccepted;
}

void Baseline::apply(Report &R) const {
  R.Unenforced = NewerChecks;
  std::string Root = findRoot(R);
  std::map<Identity, uint64_t> Left = Counts;
  std::map<unsigned, std::vector<Edit>> Orphaned;
  const std::vector<bool> IsAccepted = match(R.Findings, Root, Left);
  for (auto [F, Matches] :
       llvm::zip_equal(std::exchange(R.Findings, {}), IsAccepted)) {
    if (!Matches) {
      R.Findings.push_back(std::move(F));
      continue;
    }
    if (F.FixGroup && !F.Edits.empty())
      Orphaned[*F.FixGroup] = std::exchange(F.Edits, {});
    R.Accepted.push_back(std::move(F));
  }
  for (Finding &F : R.Findings)
    if (F.FixGroup)
      if (auto Edits = Orphaned.extract(*F.FixGroup))
        F.Edits = std::move(Edits.mapped());

  llvm::StringSet<> Complete;
  for (const FileCoverage &File : R.Files)
    if (File.Status == FileCoverage::Complete)
      Complete.insert(validUtf8(relativePath(File.File, Root)));
  R.StaleEntries = llvm::count_if(Left, [&](const auto &Unmatched) {
    return Complete.contains(Unmatched.first.File);
  });
}

} // namespace alloclint
