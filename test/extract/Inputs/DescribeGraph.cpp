// describe-graph FILE FLAG...
//
// Prints what the lowering records of a file, one line for each thing. An
// argument of a function called `show` is printed with all that flows into it.

#include "extract/SourceText.h"
#include "extract/Types.h"
#include "extract/lower/Lower.h"
#include "clang/Frontend/ASTUnit.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include <set>

using namespace alloclint;

static std::string nameOfLeaf(const Value *V) {
  static constexpr const char *Origins[] = {
      "unknown", "argv",      "environment", "file",
      "stdin",   "parameter", "constant",    "hardware"};
  static constexpr const char *Builtins[] = {"threadIdx", "blockIdx",
                                             "blockDim", "gridDim"};
  auto Text = [](Number N) { return std::to_string(static_cast<int64_t>(N)); };
  if (V->Given.isPoint())
    return Text(V->Given.Lo);
  std::string Name = Origins[static_cast<int>(V->Enters)];
  if (V->Means >= Meaning::ThreadIdx)
    Name = std::string(Builtins[static_cast<int>(V->Means) -
                                static_cast<int>(Meaning::ThreadIdx)]) +
           "." + "xyz"[V->Axis];
  if (V->Enters == InputOrigin::Hardware && V->Kind == Op::Known)
    Name += "[" + Text(V->Given.Lo) + "," + Text(V->Given.Hi) + "]";
  return V->IsParsed ? "parsed:" + Name : Name;
}

/// The constants and inputs that V is made of.
static std::string describe(const Value *Whole, const ValueGraph &P) {
  std::set<std::string> Leaves;
  llvm::SetVector<const Value *> Seen;
  Seen.insert(Whole);
  for (size_t Next = 0; Next < Seen.size(); ++Next) {
    const Value *V = Seen[Next];
    const Cell *C = asCell(V);
    const auto *Field =
        llvm::dyn_cast_or_null<clang::FieldDecl>(C ? C->Declaration : nullptr);
    if (V->Kind == Op::Known ||
        (C && (C->Open || C->Operands.empty() ||
               (Field && P.OpenRecords.contains(Field->getParent())))))
      Leaves.insert(nameOfLeaf(V));
    Seen.insert(V->inputs().begin(), V->inputs().end());
  }
  return llvm::join(Leaves, "|");
}

int main(int Count, char **Words) {
  auto File = llvm::MemoryBuffer::getFile(Words[1]);
  auto Unit =
      File ? clang::tooling::buildASTFromCodeWithArgs(
                 (*File)->getBuffer(), {Words + 2, Words + Count}, Words[1])
           : nullptr;
  if (!Unit)
    return 1;
  ValueGraph P(Unit->getASTContext());
  lowerTranslationUnit(P, Options());

  std::multimap<unsigned, std::string> Lines;
  auto Say = [&](clang::SourceLocation Where, const std::string &Text) {
    Lines.emplace(Unit->getSourceManager().getExpansionLineNumber(Where), Text);
  };
  for (const Value *V : P.Values)
    if (V->Via.Does == Step::Passed && nameOf(V->Via.Target) == "show")
      Say(V->Via.Where, describe(V, P));
  for (const Launch &Each : P.Launches) {
    std::string Text = "launch ?";
    for (const CallSite &Call : P.Calls)
      if (Call.Id == Each.Call)
        Text = "launch " + nameOf(Call.Callee).str();
    for (const auto &Sides : {Each.Grid, Each.Block})
      Text += " (" + describe(Sides[0], P) + " " + describe(Sides[1], P) + " " +
              describe(Sides[2], P) + ")";
    Say(Each.Where, Text);
  }
  for (const Comparison &Each : P.Comparisons)
    if (Each.ContinuesLoop && Each.Left->Source && Each.Right->Source)
      Say(Each.Where, "while " + quote(Each.Left->Source, P.Context) +
                          " is below " + quote(Each.Right->Source, P.Context));
  for (const clang::RecordDecl *Record : P.RawRecords)
    if (!inSystemHeader(Record))
      Say(Record->getLocation(), "raw " + nameOf(Record).str());
  for (const auto &[Line, Text] : Lines)
    llvm::outs() << Line << ": " << Text << "\n";
}
