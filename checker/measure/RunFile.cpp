#include "measure/RunFile.h"
#include "measure/Fingerprints.h"
#include "support/Files.h"
#include "support/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace alloclint {

static constexpr unsigned Version = 1;

/// Takes all 16 digits, so that a line which was cut short is no number.
static bool parseNumber(StringRef Text, int64_t &Value) {
  uint64_t Bits = 0;
  if (Text.size() != 16 || Text.getAsInteger(16, Bits))
    return false;
  Value = static_cast<int64_t>(Bits);
  return true;
}

static Error parseInputs(StringRef Text, RunFile &Run) {
  for (StringRef Each : split(Text, ',')) {
    if (Each.trim().empty())
      continue;
    const auto [Name, Digits] = Each.split('=');
    double Value = 0;
    if (Name.trim().empty() || Digits.trim().getAsDouble(Value) ||
        !(Value >= 0 && Value < 0x1p63) ||
        !Run.Inputs.emplace(Name.trim(), Value).second)
      return createStringError(
          "has the input '" + Text +
          "', but ALLOCLINT_INPUT takes NAME=NUMBER, several with commas; "
          "correct that line of the file");
  }
  return Error::success();
}

static Error parse(StringRef Text, RunFile &Run) {
  unsigned Number = 0;
  // What follows the word, if the next line starts with it.
  auto Next = [&](StringRef Word) -> std::optional<StringRef> {
    StringRef Line;
    std::tie(Line, Text) = Text.split('\n');
    ++Number;
    return Line.consume_front(Word) ? std::optional(Line.trim()) : std::nullopt;
  };
  auto Damaged = [&] {
    return createStringError("is damaged at line " + Twine(Number) +
                             "; delete it, or run the program again");
  };

  unsigned Written = 0;
  if (Next("alloclint run ").value_or("").getAsInteger(10, Written))
    return createStringError("is damaged, or is not the file of a run");
  if (Written != Version)
    return createStringError("has version " + Twine(Written) +
                             ", and this alloclint reads version " +
                             Twine(Version));
  const StringRef Finished = Next("finished ").value_or("");
  Run.IsFinished = Finished == "1";
  int64_t Records = 0;
  auto NextCount = [&](StringRef Word, int64_t &Count) {
    return parseNumber(Next(Word).value_or(""), Count) && Count >= 0;
  };
  if ((!Run.IsFinished && Finished != "0") || !NextCount("records ", Records) ||
      !NextCount("buffers ", Run.BufferBytes) ||
      !NextCount("gpu ", Run.GpuBytes))
    return Damaged();
  const std::optional<StringRef> Program = Next("program");
  const std::optional<StringRef> Input = Program ? Next("input") : std::nullopt;
  if (!Program || !Input)
    return Damaged();
  Run.Program = *Program;

  // What follows the counted records was being written when the run died.
  for (; Records > 0; --Records) {
    SmallVector<StringRef, 3> Words;
    SplitString(Next("").value_or(""), Words);
    RunFile::Values New;
    if (Words.size() != 3 || Words[0].size() != FingerprintSize ||
        !all_of(Words[0], isHexDigit) || !parseNumber(Words[1], New.Least) ||
        !parseNumber(Words[2], New.Greatest))
      return Damaged();
    RunFile::Values &All = Run.Sites[Words[0]];
    All = {std::min(All.Least, New.Least),
           std::max(All.Greatest, New.Greatest)};
  }
  return parseInputs(*Input, Run);
}

Expected<std::vector<RunFile>> readRuns(StringRef Folder) {
  std::vector<RunFile> Runs;
  std::error_code Fault;
  for (sys::fs::directory_iterator Each(Folder, Fault), End;
       Each != End && !Fault; Each.increment(Fault))
    if (sys::path::extension(Each->path()) == ".run")
      Runs.emplace_back().Path = normalized(Each->path());
  const std::string Name = shown(normalized(Folder));
  if (Fault)
    return createStringError("cannot read the runs in '" + Name +
                             "': " + Fault.message());
  if (Runs.empty())
    return createStringError(
        "'" + Name +
        "' holds no run; a program that is built from the copy of --instrument "
        "leaves a *.run file in the folder that ALLOCLINT_RUNS names");
  sort(Runs,
       [](const RunFile &A, const RunFile &B) { return A.Path < B.Path; });
  for (RunFile &Run : Runs) {
    const ErrorOr<std::string> Text = readTextFile(Run.Path);
    if (!Text)
      return createStringError("cannot read the run '" + shown(Run.Path) +
                               "': " + Text.getError().message());
    if (Error Problem = parse(*Text, Run))
      return createStringError("the run '" + shown(Run.Path) + "' " +
                               toString(std::move(Problem)));
  }
  return Runs;
}

} // namespace alloclint
