// How one translation unit hands pointers on, so that a buffer can be followed
// from its allocation to each copy and subscript.
//
// A holder is anything that holds pointers: a variable, a parameter, a result,
// or one member of one of those. A pointer to an object is the object's holder.
//
//   cudaMalloc(&grid.cells, n);    SizedPointer{cells}, Member{grid, cells}
//   clear<<<b, t>>>(grid);         Move{grid, clear's parameter, Into}
//   g.cells[i] = 0;                Member{g, cells}, SizedPointer{cells}

#ifndef ALLOCLINT_IR_POINTERS_H
#define ALLOCLINT_IR_POINTERS_H

#include "ir/Operations.h"
#include "ir/Position.h"
#include <string>
#include <vector>

namespace alloclint {

struct PointerHolder {
  /// Holders with the same key are one. 0 if no other unit can name it.
  uint64_t Key = 0;
  /// For a parameter or result: its function, and the class that it refers to.
  unsigned Function = NoIndex;
  uint64_t Class = 0;
  bool IsResult = false;
  /// It is a method's `this`.
  bool IsSelf = false;
  /// It outlives a call, as a global does.
  bool Shared = false;
  /// A local, shared or static array, which is always small.
  bool IsArray = false;
  /// A library returned it, so nothing is known of its buffer.
  bool IsForeign = false;
  /// Its access path, such as "atom.position", and where it is declared. Empty
  /// for a temporary, for `this`, and for the one pointer of a container.
  std::string Name;
  Position Where;
  /// The size of what it points to or contains, or 0.
  double ElementBytes = 0;

  template <class Archive> void fields(Archive &A) {
    A(Key, Function, Class, IsResult, IsSelf, Shared, IsArray, IsForeign, Name,
      Where, ElementBytes);
  }
};

/// What From holds is copied to To.
struct Move {
  unsigned From = 0, To = 0;
  Crossing Crosses = Crossing::Local;
  unsigned Call = NoIndex;
  /// The function whose body does it.
  unsigned Function = NoIndex;

  template <class Archive> void fields(Archive &A) {
    A(From, To, Crosses, Call, Function);
  }
};

struct Member {
  /// Stands for the `*p` of a pointer to pointers.
  static constexpr uint32_t Pointee = 1;

  unsigned Object = 0, Part = 0;
  /// A hash of the field's name.
  uint32_t Field = 0;

  template <class Archive> void fields(Archive &A) { A(Object, Part, Field); }
};

/// A call that takes a size also takes this buffer, or hands it back.
struct SizedPointer {
  unsigned Sink = 0, Holder = 0;

  template <class Archive> void fields(Archive &A) { A(Sink, Holder); }
};

struct Pointers {
  std::vector<PointerHolder> Holders;
  std::vector<Move> Moves;
  std::vector<Member> Members;
  std::vector<SizedPointer> Uses;

  template <class Archive> void fields(Archive &A) {
    A(Holders, Moves, Members, Uses);
  }
};

} // namespace alloclint

#endif
