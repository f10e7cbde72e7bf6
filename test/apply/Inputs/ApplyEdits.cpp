// Applies edits that a test makes up, to reach cases that no real fix does yet.
//
//   apply-edits fix|diff < EDITS
//
// Each line of EDITS is "GROUP OFFSET LENGTH HEX-FILE HEX-TEXT". After an empty
// line the files count as analysed: it prints "ready" to standard error and
// waits for the end of its input, so that a test can change them.

#include "driver/apply/Fixes.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include <iostream>
#include <sstream>

using namespace alloclint;

int main(int Argc, char **Argv) {
  llvm::SmallString<256> Directory;
  if (Argc != 2 || llvm::sys::fs::real_path(".", Directory))
    return 2;
  Report R;
  R.WorkingDirectory = Directory.str();

  for (std::string Line; std::getline(std::cin, Line) && !Line.empty();) {
    unsigned Group = 0;
    Edit E;
    std::istringstream(Line) >> Group >> E.Offset >> E.Length >> E.File >>
        E.Text;
    E.File = llvm::fromHex(E.File);
    E.Text = llvm::fromHex(E.Text);
    R.Findings.resize(std::max<size_t>(R.Findings.size(), Group + 1));
    R.Findings[Group].FixGroup = Group;
    R.Findings[Group].Edits.push_back(E);
  }
  loadSources(R);
  llvm::errs() << "ready\n";
  std::cin.ignore(std::numeric_limits<std::streamsize>::max());

  FixOutcome Outcome = llvm::StringRef(Argv[1]) == "fix"
                           ? writeFixes(R)
                           : printPatch(R, llvm::outs());
  for (const std::string &Problem : Outcome.Problems)
    llvm::errs() << Problem << '\n';
  llvm::errs() << "groups:";
  for (unsigned Group : Outcome.Groups)
    llvm::errs() << ' ' << Group;
  llvm::errs() << '\n';
}
