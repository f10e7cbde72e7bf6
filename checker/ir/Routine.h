// A small integer function, such as nextPowerOfTwo(), in a form that can be run
// after linking. Ranges cannot follow its loops, but running it on constant
// arguments gives the exact result.

#ifndef ALLOCLINT_IR_ROUTINE_H
#define ALLOCLINT_IR_ROUTINE_H

#include "ir/Interval.h"
#include "ir/Operations.h"
#include <vector>

namespace alloclint {

struct Instruction {
  enum Action : uint8_t {
    /// Anything that touches more than the function's own integers.
    Unsupported,
    // Statements. A loop's parts are its condition, body and increment.
    Block,
    If,
    While,
    DoWhile,
    Return,
    Break,
    Continue,
    // Expressions. Argument is the constant, the slot or the function.
    Constant,
    Load,
    Store,
    Call,
    Choose,
    Convert,
    /// `i++`: evaluates both parts and yields the first.
    First,
    /// Argument is the Op.
    Compute,
    Less,
    Equal,
  };

  Action Does = Unsupported;
  /// The result must fit this, unless it has no bits.
  NumberType Type;
  int64_t Argument = 0;
  std::vector<Instruction> Parts;

  template <class Archive> void fields(Archive &A) {
    A(Does, Type, Argument, Parts);
  }
};

} // namespace alloclint

#endif
