#include "driver/commands/CompilerCall.h"
#include "driver/commands/BuildDirectory.h"
#include "driver/commands/SourceCommand.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;

namespace alloclint {

using WordList = std::vector<std::string>;

WordList splitWords(StringRef Text, Quoting Rules) {
  BumpPtrAllocator Storage;
  StringSaver Saver(Storage);
  SmallVector<const char *> Words;
  if (Rules == Quoting::Windows)
    cl::TokenizeWindowsCommandLine(Text, Saver, Words);
  else
    cl::TokenizeGNUCommandLine(Text, Saver, Words);
  return {Words.begin(), Words.end()};
}

static StringRef fileName(StringRef Path) {
  return sys::path::filename(Path, sys::path::Style::windows);
}

std::string programName(StringRef Program) {
  StringRef Name = fileName(Program);
  return Name.consume_back_insensitive(".exe") ? Name.lower() : Name.str();
}

bool isNvcc(StringRef Program) {
  return StringRef(programName(Program)).starts_with("nvcc");
}

bool isHipcc(StringRef Program) {
  return StringRef(programName(Program)).starts_with("hipcc");
}

static bool isLauncher(StringRef Word) {
  return Word.contains('=') ||
         is_contained({"ccache", "sccache", "buildcache", "distcc", "icecc",
                       "env", "time", "nice", "exec"},
                      sys::path::stem(programName(Word)));
}

static ArrayRef<std::string> withoutLaunchers(ArrayRef<std::string> Words) {
  if (Words.size() > 3 && Words[1] == "-E" && Words[2] == "env")
    Words = Words.drop_front(3);
  // This finds a GPU compiler behind launchers that we do not know.
  for (size_t I = 0; I < Words.size(); ++I) {
    const StringRef Word = Words[I];
    if (Word.starts_with("-") || languageOf(Word))
      break;
    if (!Word.contains('=') && (isNvcc(Word) || isHipcc(Word)))
      return Words.drop_front(I);
  }
  return Words.drop_while(isLauncher);
}

/// Puts spaces around the separators outside quotes, so that "cd a;cc" splits.
static std::string spaceSeparators(StringRef Script) {
  std::string Spaced;
  char Quote = 0;
  for (size_t I = 0; I < Script.size(); ++I) {
    const char C = Script[I];
    if (C == '\\' && Quote != '\'') {
      const StringRef Escape = Script.substr(I++, 2);
      if (Escape != "\\\n")
        Spaced += Escape;
    } else if (!Quote && (C == ';' || C == '\n' || C == '|')) {
      Spaced += " ; ";
    } else if (!Quote && Script.substr(I, 2) == "&&") {
      Spaced += " ; ";
      ++I;
    } else {
      if (C == Quote || (!Quote && (C == '"' || C == '\'')))
        Quote = Quote ? '\0' : C;
      Spaced += C;
    }
  }
  return Spaced;
}

/// The words of the script in "sh -c SCRIPT NAME ARGUMENT..." or "cmd /c ...".
static std::optional<WordList> scriptOf(ArrayRef<std::string> Words) {
  const std::string Program = programName(Words.front());
  const bool IsCmd = Program == "cmd";
  if (!IsCmd && !is_contained({"sh", "bash", "dash", "zsh", "ksh"}, Program))
    return std::nullopt;
  Words = Words.drop_until([&](StringRef Word) {
    return IsCmd ? Word.equals_insensitive("/c")
                 : Word.consume_front("-") && all_of(Word, isAlpha) &&
                       Word.contains('c');
  });
  if (Words.size() < 2)
    return std::nullopt;
  Words = Words.drop_front();
  if (IsCmd)
    return Words.size() == 1 ? splitWords(Words.front(), Quoting::Windows)
                             : Words.vec();
  WordList Script;
  const ArrayRef<std::string> Parameters = Words.drop_front();
  for (const std::string &Word : splitWords(spaceSeparators(Words.front()))) {
    size_t Index = 0;
    if ((Word == "$@" || Word == "$*") && !Parameters.empty())
      append_range(Script, Parameters.drop_front());
    else if (StringRef Rest = Word; Rest.consume_front("$") &&
                                    !Rest.getAsInteger(10, Index) &&
                                    Index < Parameters.size())
      Script.push_back(Parameters[Index]);
    else
      Script.push_back(Word);
  }
  return Script;
}

/// Lists the commands in Words. Directory follows each "cd".
static void listCalls(ArrayRef<std::string> Words, std::string Directory,
                      std::vector<CompilerCall> &Calls, unsigned Depth = 0) {
  constexpr unsigned MaxNestedShells = 8;
  while (!Words.empty()) {
    const ArrayRef<std::string> Whole = Words.take_until([](StringRef Word) {
      return is_contained({"&&", "||", ";", "|"}, Word);
    });
    Words = Words.drop_front(std::min(Whole.size() + 1, Words.size()));
    const ArrayRef<std::string> Call = withoutLaunchers(Whole);
    if (Call.empty())
      continue;
    if (Call.front() == "cd") {
      const std::string &Target = Call.back();
      if (sys::path::is_absolute(Target) || isWindowsPath(Target))
        Directory = Target;
      else
        Directory += "/" + Target;
    } else if (auto Script = scriptOf(Call);
               Script && Depth < MaxNestedShells) {
      listCalls(*Script, Directory, Calls, Depth + 1);
    } else {
      Calls.push_back({Call.vec(), Directory});
    }
  }
}

/// Like nvcc, gcc-13, aarch64-linux-gnu-g++, mpicxx, clang and cl.
static bool looksLikeCompiler(StringRef Program) {
  const std::string Name = programName(Program);
  return Name == "cl" ||
         any_of(ArrayRef<StringRef>{"cc", "CC", "++", "cxx", "clang", "icp",
                                    "icx", "nvc"},
                [&](StringRef Part) { return StringRef(Name).contains(Part); });
}

/// Such as "$CFLAGS", "-I${ROOT}/include" or "`pkg-config".
static bool needsShell(StringRef Word) {
  if (Word.starts_with("-I"))
    return Word.contains('$') || Word.contains('`');
  return (Word.starts_with("$") && !Word.contains("ORIGIN")) ||
         Word.starts_with("`");
}

CompilerCall findCompilerCall(ArrayRef<std::string> Arguments, StringRef File) {
  std::vector<CompilerCall> Calls;
  listCalls(Arguments, ".", Calls);
  if (Calls.empty())
    return {{}, ".", "it is empty"};
  auto Merit = [&](const CompilerCall &Call) {
    return 2 * looksLikeCompiler(Call.Words.front()) +
           any_of(Call.Words, [&](StringRef Word) {
             return fileName(Word).equals_insensitive(fileName(File));
           });
  };
  CompilerCall Best = *max_element(
      Calls, [&](auto &A, auto &B) { return Merit(A) < Merit(B); });
  if (auto Word = find_if(Best.Words, needsShell); Word != Best.Words.end())
    Best.Doubt = "only a shell can expand '" + *Word + "'";
  else if (Merit(Best) == 0)
    Best.Doubt = "'" + Best.Words.front() +
                 "' is no known compiler, and is not given the file";
  return Best;
}

} // namespace alloclint
