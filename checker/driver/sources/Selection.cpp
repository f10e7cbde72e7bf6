#include "driver/sources/Selection.h"
#include "driver/commands/SourceCommand.h"
#include "models/Models.h"
#include "support/Paths.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace alloclint {

static bool isGpuLanguage(std::optional<Language> Lang) {
  return Lang == Language::Cuda || Lang == Language::Hip;
}

bool isGpuFile(const SourceFile &File) {
  return File.Text.UsesGpu || isGpuLanguage(languageOf(File.Path));
}

namespace {
struct Definer {
  unsigned UnitIndex;
  const Outline::Definition *Function;
};

class CallGraph {
public:
  explicit CallGraph(ArrayRef<Unit> Units);

  /// The nearest definitions of a function that unit From calls.
  SmallVector<Definer> resolve(unsigned From, NameId Name) const;
  /// Those of all the functions that it calls in other units.
  std::vector<Definer> calleesOf(unsigned From) const;

private:
  ArrayRef<Unit> Units;
  BitVector IsProgram;
  DenseMap<NameId, SmallVector<Definer, 1>> Definers;
};
} // namespace

CallGraph::CallGraph(ArrayRef<Unit> Units)
    : Units(Units), IsProgram(Units.size()) {
  for (unsigned I = 0; I < Units.size(); ++I) {
    IsProgram[I] = Units[I].main().Text.hasMain();
    // What a header defines, its includers have for themselves.
    for (const SourceFile *File : Units[I].Files)
      if (!isHeader(File->Path))
        for (const Outline::Definition &D : File->Text.Definitions)
          if (!D.IsMacro)
            Definers[D.Name].push_back({I, &D});
  }
}

SmallVector<Definer> CallGraph::resolve(unsigned From, NameId Name) const {
  SmallVector<Definer> Nearest;
  auto Found = Definers.find(Name);
  if (Found == Definers.end())
    return Nearest;
  // Old C calls its neighbours and wrappers undeclared. Anything else without a
  // prototype is a library's function, or no function at all.
  StringRef Directory = sys::path::parent_path(Units[From].main().Path);
  bool IsDeclared = any_of(Units[From].Files, [&](const SourceFile *File) {
    return std::binary_search(File->Text.Prototypes.begin(),
                              File->Text.Prototypes.end(), Name);
  });
  if (Units[From].Command.Lang == Language::C)
    IsDeclared |=
        any_of(Found->second, [](auto &D) { return D.Function->IsWrapper; });
  size_t Best = IsDeclared ? 0 : Directory.size();
  for (const Definer &D : Found->second) {
    if (D.UnitIndex != From && IsProgram[From] && IsProgram[D.UnitIndex])
      continue;
    // The unit's own definition may be an overload, so it ties with neighbours.
    size_t Shared =
        commonAncestor(Directory, Units[D.UnitIndex].main().Path).size();
    if (Shared > Best)
      Nearest.clear();
    if (Shared >= Best)
      Nearest.push_back(D);
    Best = std::max(Best, Shared);
  }
  return Nearest;
}

std::vector<Definer> CallGraph::calleesOf(unsigned From) const {
  DenseSet<NameId> Seen;
  std::vector<Definer> Callees;
  auto Add = [&](NameId Name) {
    if (Definers.contains(Name) && Seen.insert(Name).second)
      for (const Definer &Callee : resolve(From, Name))
        if (Callee.UnitIndex != From)
          Callees.push_back(Callee);
  };
  for (const SourceFile *File : Units[From].Files)
    for (const Outline::Definition &D : File->Text.Definitions)
      for_each(D.Callees, Add);
  // "handlers[0] = reserve" leads to a call too.
  for (const SourceFile *File : Units[From].Files)
    for (NameId Name : File->Text.Prototypes)
      if (Units[From].main().Text.mentions(Name))
        Add(Name);
  return Callees;
}

static void addCallers(ArrayRef<std::vector<Definer>> Callees,
                       BitVector &Selected) {
  std::vector<std::vector<unsigned>> Callers(Callees.size());
  for (unsigned I = 0; I < Callees.size(); ++I)
    for (const Definer &D : Callees[I])
      Callers[D.UnitIndex].push_back(I);
  for (auto Pending = to_vector(Selected.set_bits()); !Pending.empty();)
    for (unsigned Caller : Callers[Pending.pop_back_val()])
      if (!Selected[Caller]) {
        Selected.set(Caller);
        Pending.push_back(Caller);
      }
}

/// Any callee may store a size in a member or through a pointer. Further down,
/// only what a function returns is followed, or every library would be parsed.
static void addHelpers(const CallGraph &Graph, std::vector<Definer> Pending,
                       BitVector &Selected) {
  DenseSet<const Outline::Definition *> Seen;
  while (!Pending.empty()) {
    Definer D = Pending.back();
    Pending.pop_back();
    Selected.set(D.UnitIndex);
    if (Seen.insert(D.Function).second)
      for (NameId Name : D.Function->Callees)
        for (const Definer &Callee : Graph.resolve(D.UnitIndex, Name))
          if (Callee.Function->MayReturnSize)
            Pending.push_back(Callee);
  }
}

/// A variable has no one definition to be near to, so a file counts if it names
/// the variable and is beside the user or shares the header that declares it.
static void addVariableUsers(ArrayRef<Unit> Units, const BitVector &Reaching,
                             BitVector &Selected) {
  DenseMap<NameId, std::set<StringRef>> Places;
  for (unsigned I : Reaching.set_bits())
    for (const SourceFile *File : Units[I].Files)
      for (NameId Name : File->Text.Externs)
        if (Units[I].main().Text.mentions(Name))
          Places[Name].insert(
              {File->Path, sys::path::parent_path(Units[I].main().Path)});
  for (unsigned I = 0; I < Units.size(); ++I)
    for (NameId Name : Units[I].main().Text.Names) {
      auto Found = Places.find(Name);
      if (Found != Places.end() &&
          (Found->second.count(sys::path::parent_path(Units[I].main().Path)) ||
           any_of(Units[I].Files, [&](const SourceFile *File) {
             return Found->second.count(File->Path);
           })))
        Selected.set(I);
    }
}

/// "config.nx = n" in one file reaches "config.nx" in another if both include
/// the header that declares nx.
static void addStorers(ArrayRef<Unit> Units, BitVector &Selected) {
  DenseSet<std::pair<const SourceFile *, NameId>> Read;
  for (unsigned I : Selected.set_bits())
    for (const SourceFile *Header : drop_begin(Units[I].Files))
      for (NameId Name : Header->Text.Variables)
        if (Units[I].main().Text.mentions(Name) || isGpuFile(*Header))
          Read.insert({Header, Name});
  for (unsigned I = 0; I < Units.size(); ++I)
    if (!Selected[I])
      Selected[I] = any_of(Units[I].main().Text.Stored, [&](NameId Name) {
        return any_of(Units[I].Files, [&](const SourceFile *Header) {
          return Read.contains({Header, Name});
        });
      });
}

/// A main() may reach GPU code in a way that names do not show, such as a
/// registry of virtual classes. So for a unit that no main() is seen to reach,
/// this selects each main() that shares a header with it.
static void addPrograms(ArrayRef<Unit> Units,
                        ArrayRef<std::vector<Definer>> Callees,
                        const BitVector &Reaching, BitVector &Selected) {
  SetVector<unsigned> Reached;
  for (unsigned I : Reaching.set_bits())
    if (Units[I].main().Text.hasMain())
      Reached.insert(I);
  for (size_t I = 0; I < Reached.size(); ++I)
    for (const Definer &Callee : Callees[Reached[I]])
      Reached.insert(Callee.UnitIndex);
  DenseSet<const SourceFile *> Shared;
  for (unsigned I : Reaching.set_bits())
    if (!Reached.contains(I))
      for (const SourceFile *File : Units[I].Files)
        if (!Units[I].Installed.count(File))
          Shared.insert(File);
  for (auto [I, U] : enumerate(Units))
    if (U.main().Text.hasMain() &&
        any_of(U.Files, [&](auto *File) { return Shared.contains(File); }))
      Selected.set(I);
}

static bool namesOwnSizeFunction(const Unit &U) {
  if (const auto &Own = U.Settings.UserModels;
      Own && any_of(Own->ownSizeNames(), [&](StringRef Name) {
        return U.main().Text.mentions(nameId(Name));
      }))
    return true;
  return any_of(
      U.Settings[Check::Alloc].SizeFunctions, [&](const SizeFunction &F) {
        StringRef Name = F.Name;
        return U.main().Text.mentions(nameId(Name.substr(Name.rfind(':') + 1)));
      });
}

BitVector selectUnits(ArrayRef<Unit> Candidates) {
  BitVector Selected(Candidates.size());
  for (auto [I, U] : enumerate(Candidates))
    Selected[I] = isGpuLanguage(U.Command.Lang) || namesOwnSizeFunction(U) ||
                  any_of(make_pointee_range(U.Files), isGpuFile);
  if (Selected.all() || Selected.none())
    return Selected;

  CallGraph Graph(Candidates);
  std::vector<std::vector<Definer>> Callees;
  Callees.reserve(Candidates.size());
  for (unsigned I = 0; I < Candidates.size(); ++I)
    Callees.push_back(Graph.calleesOf(I));
  addCallers(Callees, Selected);
  const BitVector Callers = Selected;
  addPrograms(Candidates, Callees, Callers, Selected);

  // A program that never comes to GPU code does not matter, whatever it stores.
  BitVector Unrelated(Candidates.size());
  for (auto [I, U] : enumerate(Candidates))
    Unrelated[I] = !Selected[I] && U.main().Text.hasMain();
  for (size_t Before = 0; Before != Selected.count();) {
    Before = Selected.count();
    addVariableUsers(Candidates, BitVector(Selected), Selected);
    addStorers(Candidates, Selected);
    addCallers(Callees, Selected);
    Selected.reset(Unrelated);
  }

  std::vector<Definer> Helpers;
  for (unsigned I : Selected.set_bits())
    append_range(Helpers, Callees[I]);
  addHelpers(Graph, std::move(Helpers), Selected);
  return Selected;
}

} // namespace alloclint
