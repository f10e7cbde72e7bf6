#include "analysis/Options.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringExtras.h"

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
  return Key;
}

} // namespace alloclint
