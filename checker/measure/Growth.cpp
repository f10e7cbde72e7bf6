#include "measure/Growth.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <cmath>
#include <set>

using namespace llvm;

namespace alloclint {

static constexpr double LargestSize = 0x1p62;
/// Of a side, a surface or a volume, against any of the three.
static constexpr double Exponents[] = {1, 2, 3, 4, 1. / 3, .5, 2. / 3, 1.5};

std::vector<Sample> spreadOut(std::vector<Sample> Samples) {
  sort(Samples, [](Sample A, Sample B) { return A.Size > B.Size; });
  std::vector<Sample> Kept;
  for (Sample Each : Samples)
    if (Each.Size > 0 &&
        (Kept.empty() || Each.Size * LeastSpread <= Kept.back().Size))
      Kept.push_back(Each);
    // The ranks of one job have one size, or nearly.
    else if (!Kept.empty() && Each.Size * 1.01 >= Kept.back().Size &&
             Each.Value > Kept.back().Value)
      Kept.back() = Each;
  std::reverse(Kept.begin(), Kept.end());
  return Kept;
}

double exponentOf(ArrayRef<Sample> Samples) {
  const Sample A = Samples.end()[-2], B = Samples.back();
  return A.Value > 0 && B.Value > 0
             ? std::log(B.Value / A.Value) / std::log(B.Size / A.Size)
             : 1;
}

/// `(a * size + b)^p` through both, which is exact for a cube with a halo. If
/// AddsOutside, `a * size^p + b`.
static Growth through(Sample A, Sample B, double Exponent, bool AddsOutside) {
  const double Inner = AddsOutside ? Exponent : 1, Outer = Exponent / Inner;
  const double X = std::pow(B.Size, Inner), Y = std::pow(B.Value, 1 / Outer);
  const double Slope =
      (Y - std::pow(A.Value, 1 / Outer)) / (X - std::pow(A.Size, Inner));
  return [=](double Size) {
    return std::pow(std::max(0., Y + Slope * (std::pow(Size, Inner) - X)),
                    Outer);
  };
}

Growth fitShape(ArrayRef<Sample> Samples, bool SizeIsMemory) {
  const Sample A = Samples.end()[-2], B = Samples.back();
  if (B.Value <= A.Value)
    return [A](double) { return A.Value; };

  // Lesser terms bend the measured exponent, mostly downwards. So a fraction
  // must be met closely, and a whole number is the nearest one.
  const double Measured = exponentOf(Samples);
  double Exponent = SizeIsMemory ? 1 : std::max(1., std::floor(Measured + 0.6));
  for (double Each : Exponents)
    if (std::abs(Measured - Each) < 0.04)
      Exponent = Each;
  Growth Best = through(A, B, Exponent, Exponent != std::floor(Exponent));

  // The smaller runs, if there are any, choose among all the curves.
  auto Miss = [&](const Growth &Curve) {
    double Worst = 0;
    for (Sample Each : Samples.drop_back(2))
      Worst = std::max(Worst, std::abs(Curve(Each.Size) - Each.Value));
    return Worst;
  };
  for (double Each : Exponents)
    for (bool AddsOutside : {true, false})
      if (Growth Other = through(A, B, Each, AddsOutside);
          Miss(Other) < Miss(Best) / 2)
        Best = std::move(Other);
  return Best;
}

/// The last number from Low to High that IsWithin, which Low is.
static double bisect(double Low, double High,
                     function_ref<bool(double)> IsWithin) {
  constexpr int Halvings = 52;
  for (int Step = 0; Step < Halvings; ++Step) {
    const double Middle = std::sqrt(Low * High);
    (IsWithin(Middle) ? Low : High) = Middle;
  }
  return Low;
}

std::optional<double> largestWithin(const Growth &Value, double Most,
                                    double From) {
  auto IsWithin = [&](double Size) { return Value(Size) <= Most; };
  if (IsWithin(LargestSize))
    return std::nullopt;
  return bisect(IsWithin(From) ? From : 1, LargestSize, IsWithin);
}

/// For each `min` and `max` in turn, whether it gives its left operand.
using Choices = SmallVector<bool, 4>;

/// Makes the choices that Made has, and adds the others to it.
static double evaluate(ArrayRef<std::string> Postfix,
                       function_ref<double(unsigned)> Variable, Choices &Made) {
  SmallVector<double, 8> Stack;
  size_t Choice = 0;
  for (StringRef Token : Postfix) {
    if (unsigned Index = 0;
        Token[0] == '$' && to_integer(Token.substr(1), Index)) {
      Stack.push_back(Variable(Index));
    } else if (double Number = 0;
               isDigit(Token.back()) && to_float(Token, Number)) {
      Stack.push_back(Number);
    } else {
      const double B = Stack.pop_back_val();
      double &A = Stack.back();
      if ((Token == "min" || Token == "max") && Choice == Made.size())
        Made.push_back((A < B) == (Token == "min"));
      A = Token == "+"     ? A + B
          : Token == "-"   ? A - B
          : Token == "*"   ? A * B
          : Token == "/"   ? A / B
          : Token == "//"  ? std::floor(A / B)
          : Made[Choice++] ? A
                           : B;
    }
  }
  return Stack.back();
}

/// Whether one number can stand for all the unknown variables. It cannot in
/// `min(w, 64) * h`, where it matters which of them grows.
static bool hasOneUnknown(ArrayRef<std::string> Postfix,
                          ArrayRef<Growth> Variables) {
  const auto Unknown = static_cast<size_t>(count(Variables, nullptr));
  std::vector<std::set<unsigned>> Stack;
  for (StringRef Token : Postfix) {
    if (isDigit(Token.back())) {
      Stack.emplace_back();
      if (unsigned Index = 0; Token.consume_front("$") &&
                              to_integer(Token, Index) && !Variables[Index])
        Stack.back().insert(Index);
      continue;
    }
    std::set<unsigned> &Left = Stack.end()[-2];
    auto IsPart = [&](const std::set<unsigned> &Used) {
      return !Used.empty() && Used.size() < Unknown;
    };
    if (Token != "+" && Token != "*" && Token != "-" &&
        (IsPart(Stack.back()) || (isAlpha(Token[0]) && IsPart(Left))))
      return false;
    Left.merge(Stack.back());
    Stack.pop_back();
  }
  return true;
}

Growth applyCaps(Growth Shape, ArrayRef<std::string> Postfix,
                 std::vector<Growth> Variables, Sample Last) {
  if (!is_contained(Postfix, "min") || !is_contained(Variables, nullptr) ||
      !hasOneUnknown(Postfix, Variables))
    return Shape;
  auto Formula = [=](double Unknown, double Size, Choices &Made) {
    return evaluate(
        Postfix,
        [&](unsigned Index) {
          return Variables[Index] ? Variables[Index](Size) : Unknown;
        },
        Made);
  };
  auto Solve = [=](Sample Wanted, const Choices &Kept) {
    return bisect(1, LargestSize, [&](double Unknown) {
      Choices Made = Kept;
      return Formula(Unknown, Wanted.Size, Made) <= Wanted.Value;
    });
  };
  Choices InRuns;
  if (std::abs(Formula(Solve(Last, {}), Last.Size, InRuns) - Last.Value) >
      Last.Value / 50)
    return Shape;
  return [=](double Size) {
    Choices Made;
    const double Uncapped = Shape(Size),
                 Capped = Formula(Solve({Size, Uncapped}, InRuns), Size, Made);
    return Made == InRuns ? Uncapped : std::min(Uncapped, Capped);
  };
}

Growth fitFormula(ArrayRef<std::string> Postfix, std::vector<Growth> Variables,
                  ArrayRef<Sample> Samples) {
  // Only one variable can be found from the samples.
  if (Postfix.empty() || !hasOneUnknown(Postfix, Variables))
    return nullptr;
  // It stays as it is, or is proportional to the size or to a side of that.
  for (const double Exponent : {0., 1., 1. / 3, .5}) {
    auto Curve = [=](double Factor, double Size) {
      Choices Made;
      return evaluate(
          Postfix,
          [&](unsigned Index) {
            return Variables[Index] ? Variables[Index](Size)
                                    : Factor * std::pow(Size, Exponent);
          },
          Made);
    };
    // A value that is rounded up leaves a range of factors.
    double Low = 0x1p-40, High = 0x1p40;
    auto Slack = [](Sample Each) { return Each.Value * 0.002 + 0.5; };
    for (Sample Each : Samples) {
      Low = bisect(Low, High, [&](double Factor) {
        return Curve(Factor, Each.Size) < Each.Value - Slack(Each);
      });
      High = bisect(Low, High, [&](double Factor) {
        return Curve(Factor, Each.Size) <= Each.Value + Slack(Each);
      });
    }
    const double Factor = Low <= 1 && 1 <= High ? 1 : (Low + High) / 2;
    if (all_of(Samples, [&](Sample Each) {
          return std::abs(Curve(Factor, Each.Size) - Each.Value) <= Slack(Each);
        }))
      return [=](double Size) { return Curve(Factor, Size); };
  }
  return nullptr;
}

} // namespace alloclint
