#include "ir/Assumption.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/GlobPattern.h"
#include <cmath>
#include <optional>

using namespace llvm;

namespace alloclint {

SmallVector<StringRef> Assumption::factors() const {
  SmallVector<StringRef> Names(split(Name, '*'));
  if (Names.size() < 2 || is_contained(Names, ""))
    Names.clear();
  return Names;
}

bool endsName(StringRef Pattern, StringRef Qualified) {
  // A wildcard stays within one name, so `n*` is not all that is in `new_grid`.
  size_t Start = Qualified.size();
  for (size_t Parts = Pattern.count("::") + 1;
       Parts && Start != StringRef::npos; --Parts)
    Start = Qualified.take_front(Start).rfind("::");
  const StringRef End =
      Qualified.substr(Start == StringRef::npos ? 0 : Start + 2);
  if (Pattern.find_first_of("*?") == StringRef::npos)
    return End == Pattern;
  // The bracket of `header[2]` is no class of characters.
  const std::optional<GlobPattern> Glob =
      expectedToOptional(GlobPattern::create(join(split(Pattern, '['), "\\[")));
  return Glob && Glob->match(End);
}

/// "46,340", "1e6", "2^20" or "1.5M". A long double holds every 64-bit number.
static std::optional<long double> parseFactor(StringRef Text) {
  static constexpr std::pair<StringLiteral, long double> Units[] = {
      {"Ki", 0x1p10}, {"Mi", 0x1p20}, {"Gi", 0x1p30}, {"k", 1e3},
      {"K", 1e3},     {"M", 1e6},     {"G", 1e9}};
  const auto *Unit = find_if(
      Units, [&](const auto &Each) { return Text.consume_back(Each.first); });
  auto [Base, Power] = Text.split('^');
  std::string Digits = Base.str();
  if (Base.contains(',') &&
      any_of(drop_begin(split(Base, ',')),
             [](StringRef Group) { return Group.size() != 3; }))
    return std::nullopt;
  erase_if(Digits, [](char C) { return C == ',' || C == '_' || C == '\''; });
  long double Value = 0;
  unsigned Exponent = 1;
  if (Digits.empty() || !isDigit(Digits[0]) || !to_float(Digits, Value) ||
      (Text.contains('^') && Power.getAsInteger(10, Exponent)))
    return std::nullopt;
  return std::pow(Value, Exponent) *
         (Unit == std::end(Units) ? 1 : Unit->second);
}

/// Such as "2^31-1" or "1024*1024".
static std::optional<uint64_t> parseCount(StringRef Text) {
  auto [Product, Less] = Text.split('-');
  uint64_t Subtracted = 0;
  if (Text.contains('-') && Less.getAsInteger(10, Subtracted))
    return std::nullopt;
  long double Value = 1;
  for (StringRef Factor : split(Product, '*'))
    Value *= parseFactor(Factor).value_or(NAN);
  Value -= static_cast<long double>(Subtracted);
  // 1.1M is whole, though 1.1 has no exact binary form.
  const long double Whole = std::round(Value);
  return std::abs(Value - Whole) < 1e-6 && Whole >= 0 && Whole < 0x1p64L
             ? std::optional(static_cast<uint64_t>(Whole))
             : std::nullopt;
}

static Expected<Assumption> parseAssumption(StringRef Entry) {
  std::string Packed = Entry.str();
  erase_if(Packed, isSpace);
  const StringRef Name = StringRef(Packed).take_until(
      [](char C) { return C == '<' || C == '>' || C == '='; });
  StringRef Rest = StringRef(Packed).drop_front(Name.size());
  const Assumption::Bound Is = Rest.consume_front("<")   ? Assumption::AtMost
                               : Rest.consume_front(">") ? Assumption::AtLeast
                                                         : Assumption::Equal;
  const bool Includes = Rest.consume_front("=");
  if (Name.empty() || (Is == Assumption::Equal && !Includes) ||
      !all_of(Name, [](char C) {
        return isAlnum(C) || StringRef("_:.()[]-*?").contains(C);
      }))
    return createStringError("'" + Entry +
                             "' is not NAME=VALUE, NAME<=VALUE or NAME>=VALUE");
  const std::optional<uint64_t> Value = parseCount(Rest);
  if (!Value ||
      (!Includes && *Value == (Is == Assumption::AtMost ? 0 : UINT64_MAX)))
    return createStringError(
        "'" + Entry + "' needs a whole number, such as 800, 1e6, 2^20 or 1M");
  return Assumption{Name.str(),
                    Includes                   ? *Value
                    : Is == Assumption::AtMost ? *Value - 1
                                               : *Value + 1,
                    Is};
}

Expected<std::vector<Assumption>> parseAssumptions(StringRef Text) {
  std::vector<Assumption> Result;
  for (StringRef Entry : split(Text, ';'))
    if (!Entry.trim().empty())
      if (Error Fault =
              parseAssumption(Entry.trim()).moveInto(Result.emplace_back()))
        return Fault;
  return Result;
}

} // namespace alloclint
