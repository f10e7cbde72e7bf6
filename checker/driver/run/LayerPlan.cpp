#include "driver/run/LayerPlan.h"
#include "driver/parse/Precompile.h"
#include "driver/run/Openings.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace alloclint {

/// Precompiling costs about as much as parsing twice.
static constexpr unsigned MinUsers = 2;
/// A project layer costs as much again as parsing this many bytes.
static constexpr size_t OverheadBytes = 256 << 10;

static std::string stackKey(const Unit &U) {
  return encode(U.Command.Lang, U.UseToolkit,
                splitFlags(U.Command.Flags).Shared);
}

static std::string openingKey(const Unit &U, const Opening &Shared,
                              const Layer *Below) {
  return "project" + encode(U.Command.Lang, U.UseToolkit, Shared.Flags,
                            Shared.Headers,
                            Below ? Below->Wanted : std::vector<std::string>());
}

const LayerPlan::Planned *LayerPlan::Planned::usable() const {
  if (!Precompiled.empty())
    return this;
  return Previous ? Previous->usable() : nullptr;
}

void LayerPlan::plan(ArrayRef<const Unit *> Units) {
  planLibraryLayers(Units);
  planProjectLayers(Units);
}

void LayerPlan::planLibraryLayers(ArrayRef<const Unit *> Units) {
  std::map<std::string, std::vector<const Unit *>> Groups;
  // C's headers take next to no time.
  for (const Unit *U : Units)
    if (U->Command.Lang != Language::C)
      Groups[stackKey(*U)].push_back(U);

  for (const auto &[Key, Members] : Groups) {
    auto [Entry, IsNew] = Stacks.try_emplace(Key);
    if (!IsNew)
      continue;
    std::map<StringRef, unsigned> Users;
    for (const Unit *U : Members)
      for (StringRef Header : U->LibraryHeaders)
        ++Users[Header];
    const Unit &First = *Members.front();
    Planned *Previous = nullptr;
    for (unsigned Level = 0; Level <= 3; ++Level) {
      std::vector<std::string> Wanted;
      for (auto [Header, Count] : Users)
        if (Level > 0 && Count >= MinUsers &&
            layerFor(Header, First.Command.Lang) == Level)
          Wanted.push_back(Header.str());
      if (Wanted.empty() && (Level > 0 || First.Command.Lang == Language::Cxx))
        continue;
      Planned &L = Entry->second.emplace_back();
      L.Command = {"", "/", First.Command.Lang,
                   splitFlags(First.Command.Flags).Shared};
      L.UseToolkit = First.UseToolkit;
      L.Wanted = std::move(Wanted);
      L.Previous = std::exchange(Previous, &L);
    }
  }
}

LayerPlan::Planned *LayerPlan::libraryLayerFor(const Unit &U) {
  Planned *Top = nullptr;
  if (auto Found = Stacks.find(stackKey(U)); Found != Stacks.end())
    for (Planned &L : Found->second)
      if (L.Wanted.empty() || any_of(L.Wanted, [&](const std::string &Name) {
            return U.LibraryHeaders.count(Name);
          }))
        Top = &L;
  return Top;
}

void LayerPlan::planProjectLayers(ArrayRef<const Unit *> Units) {
  struct Candidate {
    Opening Shared;
    std::vector<const Unit *> Users;
  };
  // Shortest first, since a unit takes the longest one that is planned.
  std::map<std::pair<size_t, std::string>, Candidate> All;
  for (const Unit *U : Units) {
    const Planned *Below = libraryLayerFor(*U);
    if (U->Command.Lang != Language::C)
      for (const Opening &Each : openingsOf(*U))
        All.try_emplace({Each.Bytes, openingKey(*U, Each, Below)},
                        Candidate{Each, {}})
            .first->second.Users.push_back(U);
  }
  DenseMap<const Unit *, size_t> SharedBytes;
  for (const auto &[Key, C] : All) {
    if (!Stacks.count(Key.second)) {
      size_t Saved = 0;
      for (const Unit *U : C.Users)
        Saved += C.Shared.Bytes - SharedBytes.lookup(U);
      if (Saved < MinUsers * C.Shared.Bytes + OverheadBytes)
        continue;
      const Unit &First = *C.Users.front();
      Planned &L = Stacks[Key.second].emplace_back();
      L.Command = {"", "/", First.Command.Lang, C.Shared.Flags};
      L.UseToolkit = First.UseToolkit;
      L.IsProject = true;
      L.Wanted = C.Shared.Headers;
      L.Previous = libraryLayerFor(First);
    }
    for (const Unit *U : C.Users)
      SharedBytes[U] = C.Shared.Bytes;
  }
}

std::vector<const LayerPlan::Planned *>
LayerPlan::request(ArrayRef<const Unit *> Units) {
  std::vector<Planned *> Tops;
  DenseMap<const Planned *, unsigned> Users;
  for (const Unit *U : Units) {
    Planned *const Library = libraryLayerFor(*U), *Top = Library;
    for (const Opening &Each : openingsOf(*U))
      if (auto Found = Stacks.find(openingKey(*U, Each, Library));
          Found != Stacks.end() && Found->second.front().Previous == Library)
        Top = &Found->second.front();
    Tops.push_back(Top);
    for (; Top; Top = Top->Previous)
      ++Users[Top];
  }
  // With a cache, a layer for one unit pays off in the next run.
  for (Planned *&Top : Tops) {
    while (Top && Top->State == Planned::Unneeded && !Store.enabled() &&
           Users[Top] < MinUsers)
      Top = Top->Previous;
    for (Planned *L = Top; L && L->State == Planned::Unneeded; L = L->Previous)
      L->State = Planned::Needed;
  }
  return {Tops.begin(), Tops.end()};
}

bool LayerPlan::adopt(Planned &L, std::unique_ptr<MemoryBuffer> Bytes) {
  if (!Bytes || !adoptPrecompiled(Bytes->getBuffer(), L) ||
      !Checker.holds(L.Manifest.Dependencies)) {
    L.Precompiled = "";
    return false;
  }
  L.Storage = std::move(Bytes);
  if (L.IsProject) {
    const Planned *Library = L.Previous ? L.Previous->usable() : nullptr;
    L.DependenciesKey = Library ? Library->DependenciesKey : "";
    return true;
  }
  std::string Dependencies = encode(L.Manifest.Dependencies);
  L.DependenciesKey = "dependencies" + encode(digest(Dependencies));
  if (!Store.read(L.DependenciesKey))
    Store.write(L.DependenciesKey, Dependencies);
  return true;
}

void LayerPlan::advance(Workers &Pool) {
  for (auto &[StackKey, Layers] : Stacks)
    for (Planned &L : Layers) {
      if (L.State != Planned::Needed || Pool.full() ||
          (L.Previous && L.Previous->State != Planned::Done))
        continue;
      L.Below = L.Previous ? L.Previous->usable() : nullptr;
      // A layer refers to the very bytes of the one below it.
      std::string Key =
          "layer" + encode(StackKey, L.Wanted,
                           L.Below ? digest(L.Below->Precompiled) : 0);
      L.State = adopt(L, Store.read(Key)) ? Planned::Done : Planned::Building;
      if (L.State == Planned::Done)
        continue;
      Pool.start([&] { return precompile(L, Tools); },
                 [this, &L = L, Key](Expected<std::string> Bytes) {
                   L.State = Planned::Done;
                   // Units get by without the layer.
                   if (!Bytes)
                     return consumeError(Bytes.takeError());
                   Store.write(Key, *Bytes);
                   // Mapped from the cache, it adds to a worker's memory only
                   // the pages that the worker reads.
                   std::unique_ptr<MemoryBuffer> Mapped = Store.read(Key);
                   adopt(L, Mapped ? std::move(Mapped)
                                   : MemoryBuffer::getMemBufferCopy(*Bytes));
                 });
    }
}

} // namespace alloclint
