#include "driver/sources/Outline.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace alloclint {

NameId nameId(StringRef Name) {
  // Keeps clear of 0, and of the keys that DenseMap reserves.
  return static_cast<NameId>(xxh3_64bits(Name) >> 34) + 1;
}

bool Outline::mentions(NameId Name) const {
  return std::binary_search(Names.begin(), Names.end(), Name);
}

bool Outline::hasMain() const {
  static const NameId Main = nameId("main");
  return any_of(Definitions, [](const Definition &D) {
    return D.Name == Main && !D.IsMacro;
  });
}

bool Outline::isAlwaysCompiled(int Branch) const {
  while (Branch != Unconditional && Branches[Branch].IsGuard)
    Branch = Branches[Branch].Parent;
  return Branch == Unconditional;
}

std::vector<std::string> Outline::flagsFor(int Branch) const {
  std::vector<std::string> Flags;
  for (; Branch != Unconditional; Branch = Branches[Branch].Parent)
    Flags.insert(Flags.begin(), Branches[Branch].Flags.begin(),
                 Branches[Branch].Flags.end());
  return Flags;
}

} // namespace alloclint
