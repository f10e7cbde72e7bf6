#include "solve/Polynomial.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <cmath>

using namespace llvm;

namespace alloclint {

static constexpr size_t MaxTerms = 64;

using Monomial = std::vector<unsigned>;

static void add(Polynomial &Sum, const Monomial &Term, Number Times) {
  Number &Coefficient = Sum.Terms[Term];
  Coefficient += Times;
  if (std::abs(Coefficient) < 1e-12)
    Sum.Terms.erase(Term);
}

Polynomial Polynomial::constant(Number N) {
  Polynomial Result;
  add(Result, {}, N);
  return Result;
}

Polynomial operator+(Polynomial A, const Polynomial &B) {
  for (const auto &[Term, Times] : B.Terms)
    add(A, Term, Times);
  return A;
}

Polynomial operator*(const Polynomial &A, const Polynomial &B) {
  Polynomial Result;
  for (const auto &[Left, LeftTimes] : A.Terms)
    for (const auto &[Right, RightTimes] : B.Terms) {
      Monomial Term;
      std::merge(Left.begin(), Left.end(), Right.begin(), Right.end(),
                 std::back_inserter(Term));
      add(Result, Term, LeftTimes * RightTimes);
    }
  return Result;
}

std::optional<Polynomial> quotient(const Polynomial &A, const Polynomial &B) {
  if (B.size() != 1)
    return std::nullopt;
  const auto &[By, ByTimes] = *B.Terms.begin();
  Polynomial Result;
  for (const auto &[Term, Times] : A.Terms) {
    Monomial Rest;
    std::set_difference(Term.begin(), Term.end(), By.begin(), By.end(),
                        std::back_inserter(Rest));
    if (Rest.size() + By.size() != Term.size())
      return std::nullopt;
    add(Result, Rest, Times / ByTimes);
  }
  return Result;
}

static std::optional<Polynomial> expand(const Formula &F, bool Most,
                                        Formula::Assignment At) {
  auto End = [&](Interval Range) { return Most ? Range.Hi : Range.Lo; };
  switch (F.Is) {
  case Formula::Constant:
    return Polynomial::constant(End(F.Range));
  case Formula::Input:
    return Polynomial::input(F.Inputs[0]);
  case Formula::UpTo:
    return Most ? expand(*F.Left, true, At) : Polynomial();
  case Formula::Floor:
  case Formula::Round:
    return expand(*F.Left, Most, At);
  case Formula::Min:
  case Formula::Max:
  case Formula::Either: {
    bool WantsLarger =
        F.Is == Formula::Max || (F.Is == Formula::Either && Most);
    bool LeftIsLarger = End(F.Left->at(At)) >= End(F.Right->at(At));
    return expand(WantsLarger == LeftIsLarger ? *F.Left : *F.Right, Most, At);
  }
  case Formula::Add:
  case Formula::Sub:
  case Formula::Mul:
  case Formula::Div:
    break;
  default:
    return std::nullopt;
  }

  bool Inverts = F.Is == Formula::Sub || F.Is == Formula::Div;
  std::optional<Polynomial> A = expand(*F.Left, Most, At),
                            B = expand(*F.Right, Most != Inverts, At);
  if (!A || !B || A->size() * B->size() > MaxTerms)
    return std::nullopt;
  if (F.Is == Formula::Mul)
    return *A * *B;
  if (F.Is == Formula::Div)
    return quotient(*A, *B);
  return Inverts ? *A - *B : *A + *B;
}

std::optional<Polynomial> Polynomial::of(const Formula &F,
                                         Formula::Assignment At) {
  return expand(F, true, At);
}

Polynomial Polynomial::leading() const {
  size_t Degree = 0;
  for (const auto &Entry : Terms)
    Degree = std::max(Degree, Entry.first.size());
  Polynomial Result;
  for (const auto &Entry : Terms)
    if (Entry.first.size() == Degree)
      Result.Terms.insert(Entry);
  return Result;
}

static bool isWhole(Number N) { return std::abs(N - std::round(N)) < 1e-9; }

static std::string numberText(Number N) {
  std::string Text = formatv("{0:F6}", static_cast<double>(N));
  return StringRef(Text).rtrim('0').rtrim('.').str();
}

std::string Polynomial::text(function_ref<std::string(unsigned)> NameOf) const {
  std::vector<std::pair<Monomial, Number>> Sorted(Terms.begin(), Terms.end());
  sort(Sorted, [](const auto &A, const auto &B) {
    return std::tuple(A.first.size(), A.second > 0, B.first) >
           std::tuple(B.first.size(), B.second > 0, A.first);
  });
  std::string Text;
  for (const auto &[Term, Signed] : Sorted) {
    Text +=
        Signed < 0 ? (Text.empty() ? "-" : " - ") : (Text.empty() ? "" : " + ");
    Number Times = std::abs(Signed);
    Text += join(map_range(Term, NameOf), " * ");
    if (Term.empty())
      Text += numberText(Times);
    else if (Times < 1 && isWhole(1 / Times))
      Text += " / " + numberText(1 / Times);
    else if (std::abs(Times - 1) > 1e-9)
      Text += " * " + numberText(Times);
  }
  return Text.empty() ? "0" : Text;
}

} // namespace alloclint
