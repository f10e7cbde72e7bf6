// Copies the part of a value graph that can matter into a module.

#ifndef ALLOCLINT_EXTRACT_MODULE_MODULEWRITER_H
#define ALLOCLINT_EXTRACT_MODULE_MODULEWRITER_H

#include "extract/module/PointerReader.h"
#include "extract/module/Symbols.h"
#include "llvm/ADT/BitVector.h"

namespace alloclint {

class ModuleWriter {
public:
  ModuleWriter(ValueGraph &Graph, SyntaxIndex &Syntax, Tables &Lists)
      : Graph(Graph), Syntax(Syntax), Lists(Lists), Out(Lists.Out),
        Linkage(Lists, Syntax) {}

  /// Writes all but the possible hazards and their survey. IsFragment also
  /// keeps what only matters once other units are linked.
  void write(const Options &Settings, bool IsFragment);

  /// NoIndex for a value that is not kept.
  unsigned nodeOf(const Value *V) const { return V ? Nodes[V->Id] : NoIndex; }

  /// The value that each node was made from.
  std::vector<const Value *> Values;

private:
  std::vector<const Value *> findRoots(bool IsFragment);
  bool isEvidence(const Comparison &C) const;
  void writeBlindSpots();
  void keep(std::vector<const Value *> Roots);
  void writeNode(const Value *V);
  void writeFunctions(bool IsFragment);
  void writeLaunches();
  void writeSinks();
  std::vector<Position> spellingsOf(llvm::ArrayRef<clang::SourceLocation> All);
  void writeSizeCalls();
  void writeKernels();
  unsigned stretchOf(const clang::Expr *Call) const;

  ValueGraph &Graph;
  SyntaxIndex &Syntax;
  Tables &Lists;
  Module &Out;
  Symbols Linkage;
  PointerFacts Pointed;
  std::vector<const Comparison *> Tests;
  /// The definitions that ask how much memory the device has.
  llvm::DenseSet<const clang::NamedDecl *> ReadMemory;
  llvm::DenseMap<const Place *, unsigned> Objects;
  /// By Value::Id.
  std::vector<unsigned> Nodes;
};

} // namespace alloclint

#endif
