// Reads from the tokens around an undeclared name what the code takes it for.
// Clang cannot tell us: it looks a name up in order to learn just that.
//   lib::Array<float, 4> lanes;     a type, with the first argument `float`
//   n = lib::Shape<Tile>::rows;     a value

#ifndef ALLOCLINT_DRIVER_PARSE_NAMEUSE_H
#define ALLOCLINT_DRIVER_PARSE_NAMEUSE_H

#include "driver/parse/TokenLog.h"

namespace alloclint {

struct NameUse {
  /// The name is the tokens from Begin to End.
  size_t Begin = 0, End = 0;
  /// `lib`, `Shape` and `rows`.
  llvm::SmallVector<llvm::StringRef, 4> Parts;
  /// If the name ends in template arguments: the index of their `<`, and of the
  /// token after the first one.
  size_t Arguments = 0, AfterFirst = 0;
  /// In `vector<lib::Box<int>>`, the name's last token also closes one list
  /// around it.
  unsigned OuterLists = 0;
  /// It follows a `<` or a comma, and another name follows it.
  bool DeclaresParameter = false;
};

NameUse readName(TokenLog &Log, size_t Begin);

/// The template argument that a name is.
struct ArgumentPlace {
  /// The index of the `<`.
  size_t List;
  unsigned Position;
};
std::optional<ArgumentPlace> argumentPlace(TokenLog &Log, const NameUse &Use);

/// For a name that is no template argument. InBody is false among parameters.
bool standsForType(TokenLog &Log, const NameUse &Use, bool InBody);

/// Single letters do not count: they are usually template parameters.
bool isInCapitals(llvm::StringRef Name);

/// `TILE`, `kTile`, `value` or `is_tiled_v`.
bool isNamedLikeConstant(llvm::StringRef Name);

} // namespace alloclint

#endif
