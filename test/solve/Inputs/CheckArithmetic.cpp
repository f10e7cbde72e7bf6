// Holds solve/Arithmetic.h to its contract, for every pair of ranges of four
// bits: a result has each value that C++ gives, and is exact for single
// numbers.

#include "solve/Arithmetic.h"
#include "llvm/Support/raw_ostream.h"
#include <functional>
#include <optional>
#include <vector>

using namespace alloclint;

namespace {

using Result = std::optional<int64_t>;

constexpr int64_t Least = -8, Most = 7;

struct Range {
  int64_t Lo, Hi;

  Interval interval() const {
    return {static_cast<Number>(Lo), static_cast<Number>(Hi)};
  }
};

class Checker {
public:
  /// Exact gives nothing where C++ has no result.
  void check(const char *Name,
             const std::function<Interval(Interval, Interval)> &Ranged,
             const std::function<Result(int64_t, int64_t)> &Exact) {
    for (Range A : all())
      for (Range B : all()) {
        Interval Occurs;
        for (int64_t X = A.Lo; X <= A.Hi; ++X)
          for (int64_t Y = B.Lo; Y <= B.Hi; ++Y)
            if (Result Each = Exact(X, Y))
              Occurs = Occurs.join(Interval::point(static_cast<Number>(*Each)));
        const Interval Got = Ranged(A.interval(), B.interval());
        const bool AreSingle = A.Lo == A.Hi && B.Lo == B.Hi && !Occurs.empty();
        if (!count(AreSingle ? Got == Occurs : Got.contains(Occurs)))
          llvm::outs() << Name << " of [" << A.Lo << ", " << A.Hi << "] and ["
                       << B.Lo << ", " << B.Hi << "] is wrong\n";
      }
  }

  void expect(const char *Name, Interval Got, Number Wanted) {
    if (!count(Got == Interval::point(Wanted)))
      llvm::outs() << Name << " is wrong\n";
  }

  unsigned Checked = 0, Wrong = 0;

private:
  bool count(bool IsRight) {
    ++Checked;
    Wrong += !IsRight;
    return IsRight;
  }

  static std::vector<Range> all() {
    std::vector<Range> Ranges;
    for (int64_t Lo = Least; Lo <= Most; ++Lo)
      for (int64_t Hi = Lo; Hi <= Most; ++Hi)
        Ranges.push_back({Lo, Hi});
    return Ranges;
  }
};

void checkOperators(Checker &All) {
  auto Check = [&](const char *Name, Op Kind,
                   const std::function<Result(int64_t, int64_t)> &Exact) {
    All.check(
        Name, [&](Interval A, Interval B) { return compute(Kind, A, B); },
        Exact);
  };
  Check("+", Op::Add, std::plus<>());
  Check("-", Op::Sub, std::minus<>());
  Check("*", Op::Mul, std::multiplies<>());
  Check("/", Op::Div,
        [](int64_t X, int64_t Y) { return Y ? Result(X / Y) : std::nullopt; });
  Check("%", Op::Rem,
        [](int64_t X, int64_t Y) { return Y ? Result(X % Y) : std::nullopt; });
  Check("<<", Op::Shl, [](int64_t X, int64_t Y) {
    return Y >= 0 ? Result(X * (int64_t{1} << Y)) : std::nullopt;
  });
  Check(">>", Op::Shr, [](int64_t X, int64_t Y) {
    return Y >= 0 ? Result(X >> Y) : std::nullopt;
  });
  Check("&", Op::And, std::bit_and<>());
  Check("|", Op::Or, std::bit_or<>());
  Check("^", Op::Xor, std::bit_xor<>());
  Check("min", Op::Min, [](int64_t X, int64_t Y) { return std::min(X, Y); });
  Check("max", Op::Max, [](int64_t X, int64_t Y) { return std::max(X, Y); });
  Check("negation", Op::Neg, [](int64_t X, int64_t) { return -X; });
  Check("~", Op::Not, [](int64_t X, int64_t) { return ~X; });
  Check("abs", Op::Abs, [](int64_t X, int64_t) { return std::abs(X); });
}

void checkConversions(Checker &All) {
  for (uint8_t Bits : {2, 3, 4})
    for (bool Signed : {false, true})
      All.check(
          "a conversion",
          [&](Interval A, Interval) { return convert(A, {Bits, Signed}); },
          [&](int64_t X, int64_t) {
            const int64_t Count = int64_t{1} << Bits, Low = X & (Count - 1);
            return Signed && Low >= Count / 2 ? Low - Count : Low;
          });
}

void checkGuards(Checker &All) {
  auto Check = [&](const char *Name, Relation How,
                   const std::function<bool(int64_t, int64_t)> &Holds) {
    All.check(
        Name,
        [&](Interval A, Interval B) {
          return satisfying(A, How, B, /*AreIntegers=*/true);
        },
        [&](int64_t X, int64_t Y) {
          return Holds(X, Y) ? Result(X) : std::nullopt;
        });
  };
  Check("<", Relation::Less, std::less<>());
  Check("<=", Relation::AtMost, std::less_equal<>());
  Check("==", Relation::Equal, std::equal_to<>());
  Check("!=", Relation::NotEqual, std::not_equal_to<>());
  Check(">=", Relation::AtLeast, std::greater_equal<>());
  Check(">", Relation::Greater, std::greater<>());
}

/// Numbers of 64 bits and more take another way to APInt than small ones.
void checkWideNumbers(Checker &All) {
  const Interval Top = Interval::point(UINT64_MAX), Two = Interval::point(2);
  All.expect("a sum at 2^64", compute(Op::Add, Top, Interval::point(1)),
             0x1p64L);
  All.expect("a quotient of 2^64 - 1", compute(Op::Div, Top, Two), INT64_MAX);
  All.expect("a remainder of 2^64 - 1", compute(Op::Rem, Top, Two), 1);
  All.expect("-1 as a size_t", convert(Interval::point(-1), {64, false}),
             UINT64_MAX);
  All.expect("2^64 - 1 as an int", convert(Top, {32, true}), -1);
  All.expect("2^24 + 1 as a float",
             convert(Interval::point(0x1p24L + 1), {32, true, true}), 0x1p24L);
}

} // namespace

int main() {
  Checker All;
  checkOperators(All);
  checkConversions(All);
  checkGuards(All);
  checkWideNumbers(All);
  llvm::outs() << All.Checked << " checked, " << All.Wrong << " wrong\n";
  return All.Wrong != 0;
}
