#include "ir/Options.h"
#include "models/Models.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace alloclint {

static Expected<SizeFunction> parseEntry(StringRef Entry) {
  auto Malformed = [&](const Twine &Why) {
    return createStringError(inconvertibleErrorCode(),
                             "'" + Entry + "' " + Why +
                                 "; expected NAME[:INDEX[,INDEX...][:BYTES]]");
  };
  StringRef Rest = Entry;
  do {
    Rest.consume_front("::");
    StringRef Word =
        Rest.take_while([](char C) { return isAlnum(C) || C == '_'; });
    if (Word.empty() || isDigit(Word.front()))
      return Malformed("does not start with a function name");
    Rest = Rest.drop_front(Word.size());
  } while (Rest.starts_with("::"));

  SizeFunction Result;
  Result.Name = Entry.drop_back(Rest.size()).str();
  if (Rest.empty())
    return Result;
  if (!Rest.consume_front(":"))
    return Malformed("has text after the name");
  auto [Indices, Unit] = Rest.split(':');
  for (StringRef Index : split(Indices, ','))
    if (Index.trim().getAsInteger(10, Result.Parameters.emplace_back()))
      return Malformed("has a parameter index that is not a number");
  if (Rest.contains(':') &&
      (Unit.trim().getAsInteger(10, Result.UnitBytes) || !Result.UnitBytes))
    return Malformed("has a unit that is not a number of bytes");
  return Result;
}

Expected<std::vector<SizeFunction>> parseSizeFunctions(StringRef Text) {
  std::vector<SizeFunction> Result;
  for (StringRef Entry : split(Text, ';')) {
    if (Entry.trim().empty())
      continue;
    Expected<SizeFunction> Parsed = parseEntry(Entry.trim());
    if (!Parsed)
      return Parsed.takeError();
    Result.push_back(std::move(*Parsed));
  }
  return Result;
}

Expected<uint64_t> parseByteSize(StringRef Text) {
  static constexpr std::pair<StringLiteral, double> Units[] = {
      {"", 1},         {"B", 1},       {"KB", 1e3},     {"MB", 1e6},
      {"GB", 1e9},     {"TB", 1e12},   {"KiB", 0x1p10}, {"MiB", 0x1p20},
      {"GiB", 0x1p30}, {"TiB", 0x1p40}};
  StringRef Digits =
      Text.trim().take_while([](char C) { return isDigit(C) || C == '.'; });
  StringRef Unit = Text.trim().drop_front(Digits.size()).trim();
  double Count = 0;
  if (to_float(Digits, Count))
    for (auto [Name, Bytes] : Units)
      if (Unit.equals_insensitive(Name) && Count * Bytes >= 1 &&
          Count * Bytes < 0x1p63)
        return static_cast<uint64_t>(Count * Bytes);
  return createStringError("'" + Text + "' is not a size such as 80GiB");
}

std::string findBeside(StringRef Path, StringRef Source) {
  SmallString<256> Start(Source);
  if (sys::path::is_absolute(Path) || sys::fs::make_absolute(Start))
    return Path.str();
  sys::path::remove_dots(Start, /*remove_dot_dot=*/true);
  for (StringRef Folder = sys::path::parent_path(Start); !Folder.empty();
       Folder = sys::path::parent_path(Folder)) {
    SmallString<256> Candidate(Folder);
    sys::path::append(Candidate, Path);
    if (sys::fs::exists(Candidate))
      return Candidate.str().str();
  }
  return Path.str();
}

Expected<std::shared_ptr<const Models>> readModels(StringRef Paths,
                                                   StringRef Source) {
  std::vector<std::unique_ptr<MemoryBuffer>> Owned;
  std::vector<MemoryBufferRef> Files;
  for (StringRef Path : split(Paths, ';')) {
    if (Path = Path.trim(); Path.empty())
      continue;
    auto File = MemoryBuffer::getFile(findBeside(Path, Source));
    if (!File)
      return createStringError("cannot read '" + Path +
                               "': " + File.getError().message());
    Files.push_back(*Owned.emplace_back(std::move(*File)));
  }
  if (Files.empty())
    return nullptr;
  return Models::read(Files);
}

Options::Options() {
  // Nearly every kernel indexes in 32 bits, and nearly always harmlessly.
  for (Check C : {Check::Index, Check::Launch})
    (*this)[C].MinimumRisk = Risk::Medium;
}

std::string Options::key() const {
  std::string Key;
  raw_string_ostream Out(Key);
  for (const CheckOptions &C : Checks) {
    Out << C.Enabled << riskName(C.MinimumRisk);
    for (const SizeFunction &F : C.SizeFunctions) {
      Out << ';' << F.Name << ':' << F.UnitBytes;
      for (unsigned Index : F.Parameters)
        Out << ',' << Index;
    }
    Out << '|';
  }
  Out << static_cast<int>(Fixes) << KeepsLedger << PlacesProbes << PlacesGuards
      << GuardMacro;
  if (UserModels)
    Out << '|' << UserModels->hash();
  return Key;
}

} // namespace alloclint
