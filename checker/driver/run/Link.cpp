#include "driver/run/Link.h"
#include "driver/run/Threads.h"
#include "llvm/ADT/BitVector.h"

using namespace llvm;

namespace alloclint {

/// The checks read nothing but the modules, which hold the options too.
static std::string keyOf(const ProgramParts &Parts,
                         ArrayRef<const ParseResult *> Units,
                         const std::string &Root) {
  Encoder E;
  E(Root, Parts.Own, Parts.IsLibrary);
  for (unsigned Index : Parts.Modules)
    E(Units[Index]->AnalysisDigest, Units[Index]->Analysis.Settings);
  return "program" + E.Bytes;
}

LinkOutcome linkUnits(ArrayRef<const ParseResult *> Units,
                      const std::string &Root, Cache &Store, unsigned Jobs) {
  std::vector<const Module *> Modules;
  for (const ParseResult *Unit : Units)
    Modules.push_back(&Unit->Analysis);
  const std::vector<ProgramParts> Programs = findPrograms(Modules);

  std::vector<ProgramReport> Reports(Programs.size());
  std::vector<size_t> Unknown, Nodes(Programs.size());
  BitVector Linked(Units.size());
  for (auto [I, Parts] : enumerate(Programs)) {
    if (auto Known = Store.get<ProgramReport>(keyOf(Parts, Units, Root))) {
      Reports[I] = std::move(*Known);
      continue;
    }
    Unknown.push_back(I);
    for (unsigned Index : Parts.Modules) {
      Linked.set(Index);
      Nodes[I] += Modules[Index]->Nodes.size();
    }
  }
  // Large ones first, so that no thread is left with one at the end.
  sort(Unknown, [&](size_t A, size_t B) { return Nodes[A] > Nodes[B]; });
  forEachOnThreads(Unknown, Jobs, [&](size_t I) {
    Reports[I] = checkProgram(Modules, Programs[I]);
  });
  if (Store.enabled())
    for (size_t I : Unknown)
      Store.write(keyOf(Programs[I], Units, Root), encode(Reports[I]));

  Checked Found = mergeReports(Modules, Programs, std::move(Reports));
  return {{std::move(Modules), std::move(Found)}, Linked.count()};
}

} // namespace alloclint
