#include "fix/Atlas.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace alloclint::fix {

Atlas::Atlas(ArrayRef<SurveyedUnit> Units, const PlanOptions &Options)
    : Options(Options), Units(Units) {
  addFiles();
  addEntities();
  addFacts();
}

void Atlas::addFacts() {
  DenseMap<PlaceKey, uint8_t> ByPlace;
  for (auto [Unit, Each] : enumerate(Units))
    for (auto [Index, T] : enumerate(Each.Uses->Terms))
      if (!T.Nodes.empty() && !Each.Facts.empty())
        ByPlace[keyOf(Unit, Index)] |= Each.Facts[Index];
  for (auto [Unit, Each] : enumerate(Units)) {
    std::vector<uint8_t> &Own = Facts.emplace_back();
    for (auto [Index, T] : enumerate(Each.Uses->Terms))
      if (auto Seen = ByPlace.find(keyOf(Unit, Index)); Seen != ByPlace.end())
        Own.push_back(Seen->second);
      else
        Own.push_back(Each.Facts.empty() ? T.Facts : Each.Facts[Index]);
  }
}

void Atlas::addFiles() {
  StringMap<unsigned> ByPath;
  for (unsigned Unit = 0; Unit < Units.size(); ++Unit) {
    std::vector<unsigned> &Ids = FileIds.emplace_back();
    for (const std::string &Path : Units[Unit].Files) {
      auto [Entry, IsNew] = ByPath.try_emplace(Path, Paths.size());
      if (IsNew)
        Paths.emplace_back(Path);
      Ids.push_back(Entry->second);
    }
    for (const Dialect &Each : survey(Unit).Dialects)
      Dialects[{Unit, Each.File}] = &Each;
    for (const Span &Operand : survey(Unit).FloatingOperands)
      Floating.insert(keyOf(Unit, Operand));
    for (const std::string &Name : survey(Unit).Imports)
      Imports.insert(Name);
  }
}

void Atlas::addEntities() {
  IntEqClasses Same;
  DenseMap<PlaceKey, unsigned> Named;
  DenseMap<std::pair<uint64_t, uint64_t>, unsigned> Symbols;
  unsigned Next = 0;
  for (unsigned Unit = 0; Unit < Units.size(); ++Unit) {
    FirstCarrier.push_back(Next);
    for (const Carrier &C : survey(Unit).Carriers) {
      unsigned Own = Next++;
      Same.grow(Next);
      auto Join = [&](auto &Known, auto Key) {
        Same.join(Own, Known.try_emplace(Key, Own).first->second);
      };
      if (C.Where.isValid() && C.Kind != Carrier::Cast)
        Join(Named, keyOf(Unit, {C.Where.File, C.Where.Offset},
                          xxh3_64bits(C.Name) + C.Kind));
      for (const Declarator &D : C.Declarators)
        Join(Declarators, keyOf(Unit, D.Type.Where, D.Ordinal));
      for (const std::string &Symbol : C.Symbols) {
        uint64_t Name = xxh3_64bits(Symbol);
        Join(Symbols, std::pair(Name, uint64_t{Unit + 1} << 32));
        for (uint64_t Program : Units[Unit].Programs)
          Join(Symbols, std::pair(Name, Program));
      }
    }
  }
  Same.compress();
  Views.resize(Same.getNumClasses());
  for (unsigned Unit = 0; Unit < Units.size(); ++Unit)
    for (const Carrier &C : survey(Unit).Carriers) {
      Entities.push_back(Same[Entities.size()]);
      Views[Entities.back()].push_back({Unit, &C});
    }
}

unsigned Atlas::file(unsigned Unit, unsigned File) const {
  return File < FileIds[Unit].size() ? FileIds[Unit][File] : Paths.size();
}

Location Atlas::locate(unsigned Unit, const Position &Where) const {
  if (Where.File >= Units[Unit].Files.size())
    return {};
  return {Units[Unit].Files[Where.File], Where.Offset, Where.Line,
          Where.Column};
}

Hindrance Atlas::obstacle(unsigned Unit, unsigned Index) const {
  const Obstacle &Found = survey(Unit).Obstacles[Index];
  return {locate(Unit, Found.Where), Found.Why, Found.IsInterface,
          Found.IsDoubt};
}

unsigned Atlas::entity(unsigned Unit, unsigned Carrier) const {
  return Carrier == NoIndex ? NoIndex : Entities[FirstCarrier[Unit] + Carrier];
}

unsigned Atlas::neighbour(unsigned Unit, const Declarator &Own,
                          unsigned Ordinal) const {
  auto Found = Declarators.find(keyOf(Unit, Own.Type.Where, Ordinal));
  return Found == Declarators.end() ? NoIndex : Entities[Found->second];
}

PlaceKey Atlas::keyOf(unsigned Unit, unsigned Term) const {
  const auto &T = survey(Unit).Terms[Term];
  return keyOf(Unit, {T.Where.File, T.Where.Offset},
               uint64_t{T.Spelled} << 1 | (T.Kind == Term::Cut));
}

std::optional<Hindrance> Atlas::vetoOf(unsigned Entity) const {
  if (!Options.Veto)
    return std::nullopt;
  for (auto [Unit, C] : Views[Entity])
    for (const Declarator &D : C->Declarators)
      if (const Span &At = D.Type.Where; At.isValid())
        if (std::optional<std::string> Why =
                Options.Veto({}, Edit{Units[Unit].Files[At.File], At.Offset,
                                      At.Length, "", C->Interface}))
          return Hindrance{{}, std::move(*Why)};
  return std::nullopt;
}

std::vector<Hindrance> Atlas::obstaclesOf(unsigned Entity) const {
  std::vector<Hindrance> Found;
  DenseSet<PlaceKey> Seen;
  for (auto [Unit, C] : Views[Entity])
    for (const Span &Mention : C->Seen)
      Seen.insert(keyOf(Unit, Mention));
  for (auto [Unit, C] : Views[Entity]) {
    for (unsigned Index : C->Obstacles)
      Found.push_back(obstacle(Unit, Index));
    for (unsigned Index : C->Unseen)
      if (const Position &At = survey(Unit).Obstacles[Index].Where;
          !Seen.contains(keyOf(Unit, {At.File, At.Offset})))
        Found.push_back(obstacle(Unit, Index));
    if (Options.Level == FixLevel::Program && C->Obstacles.empty() &&
        !C->Interface.empty() && !Units[Unit].IsInProgram)
      Found.push_back({locate(Unit, C->Where),
                       "'" + C->Name +
                           "' is too narrow, and other code may rely on its "
                           "type; --fix --whole-program changes it",
                       /*IsInterface=*/true});
    for (const std::string &Name : C->ExportedBy)
      if (!Imports.contains(Name))
        Found.push_back({locate(Unit, C->Where),
                         "'" + C->Name + "' is in the signature of '" + Name +
                             "', which is extern \"C\" for callers that are "
                             "out of sight; widen it by hand, together with "
                             "them"});
  }
  auto [Unit, First] = Views[Entity].front();
  if (Options.Level != FixLevel::Plain && Found.empty() &&
      none_of(Views[Entity], [](const View &V) { return V.Seen->IsDefined; }))
    Found.push_back({locate(Unit, First->Where),
                     "'" + First->Name +
                         "' is too narrow, and the files that were analysed "
                         "have no definition for it; add the one that has"});
  // Found now, a veto costs only the fixes that need this entity.
  if (std::optional<Hindrance> Why =
          Found.empty() ? vetoOf(Entity) : std::nullopt)
    Found.push_back(std::move(*Why));
  return Found;
}

} // namespace alloclint::fix
