#include "solve/Programs.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace alloclint {

/// Each program is solved by itself, so a library is solved once for each of
/// its tests. Past this many times the tree's size, they are solved together.
static constexpr size_t MaxRepeats = 4, FreeNodes = size_t{1} << 21;

static bool holds(StringRef Directory, StringRef File) {
  return File.consume_front(Directory) &&
         (File.starts_with("/") || Directory.ends_with("/"));
}

namespace {

/// Finds the definitions that the build is likely to link with a use.
class Resolver {
public:
  explicit Resolver(ArrayRef<const Module *> Modules);

  /// The modules that define what module User leaves undefined.
  std::vector<unsigned> needsOf(unsigned User) const;

private:
  struct Definer {
    unsigned Module;
    StringRef DeclaredIn;
  };

  StringRef pathOf(unsigned Index) const { return Modules[Index]->Files[0]; }
  bool belongsElsewhere(unsigned Definer, unsigned User) const;
  SmallVector<unsigned> nearest(ArrayRef<unsigned> Among, unsigned User) const;
  SmallVector<unsigned> resolve(unsigned User, uint64_t Key,
                                unsigned File) const;

  ArrayRef<const Module *> Modules;
  DenseMap<uint64_t, SmallVector<Definer, 1>> Definers;
  /// For each module, the nearest directory around it that has a main().
  std::vector<StringRef> Homes;
};

Resolver::Resolver(ArrayRef<const Module *> Modules) : Modules(Modules) {
  StringSet<> WithMain;
  for (auto [Index, M] : enumerate(Modules)) {
    if (M->HasMain)
      WithMain.insert(sys::path::parent_path(M->Files[0]));
    auto Add = [&, I = Index, In = M](uint64_t Key, unsigned File) {
      Definers[Key].push_back(
          {static_cast<unsigned>(I),
           File == NoIndex ? "" : StringRef(In->Files[File])});
    };
    for (const FunctionEntry &F : M->Functions)
      if (F.IsExported)
        Add(F.Key, F.DeclaredIn);
    for (const GlobalEntry &G : M->Globals)
      if (G.Defined)
        Add(G.Key, G.DeclaredIn);
  }
  for (const Module *M : Modules) {
    StringRef Home = sys::path::parent_path(M->Files[0]);
    while (!Home.empty() && !WithMain.contains(Home))
      Home = sys::path::parent_path(Home);
    Homes.push_back(Home);
  }
}

/// Whether Definer lies in the folder of another sample than User's.
bool Resolver::belongsElsewhere(unsigned Definer, unsigned User) const {
  return !Homes[Definer].empty() && !holds(Homes[Definer], pathOf(User));
}

/// Those in the smallest directory around User that has any.
SmallVector<unsigned> Resolver::nearest(ArrayRef<unsigned> Among,
                                        unsigned User) const {
  SmallVector<unsigned> Found;
  for (StringRef Directory = sys::path::parent_path(pathOf(User));
       Found.empty() && !Among.empty() && !Directory.empty();
       Directory = sys::path::parent_path(Directory))
    copy_if(Among, std::back_inserter(Found),
            [&](unsigned Each) { return holds(Directory, pathOf(Each)); });
  return Found;
}

SmallVector<unsigned> Resolver::resolve(unsigned User, uint64_t Key,
                                        unsigned File) const {
  auto Found = Definers.find(Key);
  if (Found == Definers.end())
    return {};
  SmallVector<unsigned> SameHeader, SameHeaderElsewhere, Others;
  for (const Definer &D : Found->second) {
    if (Modules[D.Module]->HasMain)
      continue;
    bool Elsewhere = belongsElsewhere(D.Module, User);
    if (File != NoIndex && D.DeclaredIn == Modules[User]->Files[File])
      (Elsewhere ? SameHeaderElsewhere : SameHeader).push_back(D.Module);
    else if (!Elsewhere)
      Others.push_back(D.Module);
  }
  // A CPU and a CUDA back end share the header, and each of them counts.
  if (!SameHeader.empty())
    return SameHeader;
  return nearest(SameHeaderElsewhere.empty() ? Others : SameHeaderElsewhere,
                 User);
}

std::vector<unsigned> Resolver::needsOf(unsigned User) const {
  SetVector<unsigned, std::vector<unsigned>> Needs;
  auto Need = [&](uint64_t Key, unsigned File) {
    for (unsigned Each : resolve(User, Key, File))
      Needs.insert(Each);
  };
  for (const FunctionEntry &F : Modules[User]->Functions)
    if (!F.Defined)
      Need(F.Key, F.DeclaredIn);
  for (const GlobalEntry &G : Modules[User]->Globals)
    if (!G.Defined)
      Need(G.Key, G.DeclaredIn);
  return Needs.takeVector();
}

} // namespace

using Needs = std::vector<std::vector<unsigned>>;

static ProgramParts linked(std::vector<unsigned> Own, bool IsLibrary,
                           const Needs &Graph) {
  SetVector<unsigned, std::vector<unsigned>> All(Own.begin(), Own.end());
  for (size_t Next = 0; Next < All.size(); ++Next) {
    const std::vector<unsigned> &More = Graph[All[Next]];
    All.insert(More.begin(), More.end());
  }
  return {All.takeVector(), static_cast<unsigned>(Own.size()), IsLibrary};
}

/// One program for each class that has a member among Roots.
static void addClasses(const BitVector &Roots, const IntEqClasses &Classes,
                       bool AreLibraries, const Needs &Graph,
                       std::vector<ProgramParts> &Programs) {
  MapVector<unsigned, std::vector<unsigned>> Groups;
  for (unsigned Index : Roots.set_bits())
    Groups[Classes.findLeader(Index)].push_back(Index);
  for (auto &Entry : Groups)
    Programs.push_back(linked(std::move(Entry.second), AreLibraries, Graph));
}

/// Joins the unreached modules that call each other, and those whose functions
/// or classes one header declares.
static IntEqClasses findLibraries(ArrayRef<const Module *> Modules,
                                  const BitVector &Unreached,
                                  const Needs &Graph) {
  IntEqClasses Classes(Modules.size());
  StringMap<unsigned> ByHeader;
  DenseMap<uint64_t, unsigned> ByMember;
  for (unsigned Index : Unreached.set_bits()) {
    const Module &M = *Modules[Index];
    for (unsigned Other : Graph[Index])
      if (Unreached[Other])
        Classes.join(Index, Other);
    for (const FunctionEntry &F : M.Functions)
      if (F.IsExported && F.DeclaredIn != NoIndex)
        Classes.join(
            Index,
            ByHeader.try_emplace(M.Files[F.DeclaredIn], Index).first->second);
    for (const CellSymbol &S : M.Symbols)
      if (S.Key && M.Nodes[S.Node].Shared && !S.IsGlobal)
        Classes.join(Index, ByMember.try_emplace(S.Key, Index).first->second);
  }
  return Classes;
}

std::vector<ProgramParts> findPrograms(ArrayRef<const Module *> Modules) {
  Resolver Names(Modules);
  Needs Graph;
  BitVector Mains(Modules.size()), Unreached(Modules.size(), true);
  size_t Budget = FreeNodes;
  for (auto [Index, M] : enumerate(Modules)) {
    Graph.push_back(Names.needsOf(Index));
    Mains[Index] = M->HasMain;
    Budget += MaxRepeats * M->Nodes.size();
  }

  std::vector<ProgramParts> Programs;
  IntEqClasses Sharing(Modules.size());
  size_t Work = 0;
  for (unsigned Main : Mains.set_bits())
    for (unsigned Index :
         Programs.emplace_back(linked({Main}, false, Graph)).Modules) {
      Unreached.reset(Index);
      Sharing.join(Main, Index);
      Work += Modules[Index]->Nodes.size();
    }
  if (Work > Budget) {
    Programs.clear();
    addClasses(Mains, Sharing, false, Graph, Programs);
  }
  addClasses(Unreached, findLibraries(Modules, Unreached, Graph), true, Graph,
             Programs);
  return Programs;
}

} // namespace alloclint
