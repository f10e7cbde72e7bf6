// Places in the files of one translation unit.

#ifndef ALLOCLINT_IR_POSITION_H
#define ALLOCLINT_IR_POSITION_H

#include <string>

namespace alloclint {

inline constexpr unsigned NoIndex = ~0U;

struct Position {
  /// An index into the unit's list of files, or NoIndex for no place.
  unsigned File = NoIndex;
  unsigned Offset = 0, Line = 0, Column = 0;

  bool isValid() const { return File != NoIndex; }
  template <class Archive> void fields(Archive &A) {
    A(File, Offset, Line, Column);
  }
};

struct Remark {
  Position Where;
  std::string Text;

  template <class Archive> void fields(Archive &A) { A(Where, Text); }
};

} // namespace alloclint

#endif
