// A fix in the making: its edits, and what stands in its way.

#ifndef ALLOCLINT_FIX_DRAFT_H
#define ALLOCLINT_FIX_DRAFT_H

#include "fix/Atlas.h"
#include <map>
#include <set>

namespace alloclint::fix {

class Draft {
public:
  /// With which choice of type an edit is needed.
  enum class When : uint8_t { Always, Signed, Int64 };

  explicit Draft(const Atlas &All) : All(All) {}

  void replace(unsigned Unit, const Patch &P, llvm::StringRef Interface = "");
  /// A later call for the same span goes outside an earlier one.
  void surround(unsigned Unit, const Wrap &W, When Needed = When::Always);
  void block(unsigned Unit, unsigned Obstacle) {
    Obstacles.push_back(All.obstacle(Unit, Obstacle));
  }

  void block(std::optional<Hindrance> Doubt) {
    if (Doubt)
      Obstacles.push_back(std::move(*Doubt));
  }
  /// Whether this has every edit that Other has.
  bool includes(const Draft &Other) const;
  /// Takes over Other's edits, signedness and obstacles.
  void add(const Draft &Other);

  bool empty() const { return Pieces.empty(); }
  /// The name that the project uses most, of those that the edited files
  /// declare.
  llvm::StringRef typeName(bool Signed) const;
  llvm::StringRef wideType() const { return typeName(isSigned()); }
  /// Sorted, with none touching another. Nothing if two would overlap.
  std::optional<std::vector<Edit>> finish() const;

  Signedness Sign;
  std::vector<Hindrance> Obstacles;
  /// The costly divisions that become wide.
  std::vector<Location> Divisions;
  /// By entity: the casts that retyping it would save.
  std::map<unsigned, std::set<PlaceKey>> Savings;

private:
  bool isSigned() const;
  bool usesPyTorch() const;

  struct Piece {
    unsigned File, Offset, Length;
    /// What opens a longer span comes first, and a closing text before all.
    int64_t Depth;
    std::string Text;
    When Needed;
    llvm::StringRef Interface = {};

    bool operator<(const Piece &O) const {
      return std::tie(File, Offset, Length, Depth, Text) <
             std::tie(O.File, O.Offset, O.Length, O.Depth, O.Text);
    }
  };
  void add(unsigned Unit, const Span &Where, Piece New);

  const Atlas &All;
  /// Each with the number of those before it. Every expansion of a macro and
  /// every instantiation asks for the same piece again.
  std::map<Piece, size_t> Pieces;
  std::map<unsigned, const Dialect *> Dialects;
  /// One bit for each of Spellings that some edit comes too early for.
  unsigned Undeclared = 0;
};

} // namespace alloclint::fix

#endif
