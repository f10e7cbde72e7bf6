// The surveys of all units as one.
//
// A header, a template or a macro is seen many times, but has one text. So the
// carriers that share a declaration or a symbol are one entity here, which is
// widened in all of its views or in none.

#ifndef ALLOCLINT_FIX_ATLAS_H
#define ALLOCLINT_FIX_ATLAS_H

#include "fix/Planner.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringSet.h"

namespace alloclint::fix {

/// A file, an offset, and what tells things at that place apart.
using PlaceKey = std::tuple<unsigned, unsigned, uint64_t>;

class Atlas {
public:
  struct View {
    unsigned Unit;
    const Carrier *Seen;
  };

  Atlas(llvm::ArrayRef<SurveyedUnit> Units, const PlanOptions &Options);

  const Survey &survey(unsigned Unit) const { return *Units[Unit].Uses; }
  /// A number for one of a unit's files that is the same in all units.
  unsigned file(unsigned Unit, unsigned File) const;
  llvm::StringRef path(unsigned File) const { return Paths[File]; }
  Location locate(unsigned Unit, const Position &Where) const;
  Hindrance obstacle(unsigned Unit, unsigned Index) const;

  /// NoIndex for no carrier.
  unsigned entity(unsigned Unit, unsigned Carrier) const;
  llvm::ArrayRef<View> views(unsigned Entity) const { return Views[Entity]; }
  /// The entity that shares Own's declaration and has this ordinal, or NoIndex.
  unsigned neighbour(unsigned Unit, const Declarator &Own,
                     unsigned Ordinal) const;
  /// All that keeps the entity itself from changing, whatever its uses are.
  std::vector<Hindrance> obstaclesOf(unsigned Entity) const;

  PlaceKey keyOf(unsigned Unit, const Span &Where, uint64_t Tag = 0) const {
    return {file(Unit, Where.File), Where.Offset, Tag};
  }
  /// The same for all views of one term.
  PlaceKey keyOf(unsigned Unit, unsigned Term) const;
  /// The TermFact bits that any view of the term has.
  uint8_t factsOf(unsigned Unit, unsigned Term) const {
    return Facts[Unit][Term];
  }
  bool isFloating(unsigned Unit, const Span &Operand) const {
    return Floating.contains(keyOf(Unit, Operand));
  }
  const Dialect *dialect(unsigned Unit, unsigned File) const {
    return Dialects.lookup({Unit, File});
  }

  const PlanOptions Options;

private:
  void addFiles();
  void addEntities();
  void addFacts();
  std::optional<Hindrance> vetoOf(unsigned Entity) const;

  llvm::ArrayRef<SurveyedUnit> Units;
  std::vector<llvm::StringRef> Paths;
  /// By unit.
  std::vector<std::vector<unsigned>> FileIds;
  std::vector<unsigned> FirstCarrier;
  std::vector<std::vector<uint8_t>> Facts;
  /// By FirstCarrier[Unit] + Carrier, which also stands for a declarator.
  std::vector<unsigned> Entities;
  llvm::DenseMap<PlaceKey, unsigned> Declarators;
  std::vector<llvm::SmallVector<View, 1>> Views;
  llvm::DenseMap<std::pair<unsigned, unsigned>, const Dialect *> Dialects;
  llvm::DenseSet<PlaceKey> Floating;
  llvm::StringSet<> Imports;
};

} // namespace alloclint::fix

#endif
