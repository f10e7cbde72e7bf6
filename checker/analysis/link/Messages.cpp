#include "analysis/link/Messages.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/FormatVariadic.h"
#include <cmath>

using namespace llvm;

namespace alloclint {

static std::string formatBytes(double Bytes) {
  static constexpr StringLiteral Units[] = {"bytes", "KiB", "MiB", "GiB",
                                            "TiB",   "PiB", "EiB"};
  size_t Unit = 0;
  for (; Bytes >= 1023.95 && Unit + 1 < std::size(Units); ++Unit)
    Bytes /= 1024;
  std::string Text = formatv("{0:F1}", Bytes);
  StringRef Number = Text;
  Number.consume_back(".0");
  return (Number + " " + Units[Unit]).str();
}

static std::string formatAmount(double Count, const FlowSink &Sink) {
  if (Sink.UnitBytes > 0)
    return formatBytes(Count * Sink.UnitBytes);
  return formatv("{0:F0} {1}", Count,
                 Sink.Counts == Measure::Rows ? "rows" : "elements");
}

static StringRef subjectOf(const FlowSink &Sink) {
  if (Sink.Counts == Measure::RowBytes)
    return "a row";
  switch (Sink.For) {
  case Purpose::Capacity:
    return "the size compared with device memory";
  case Purpose::GpuCopy:
  case Purpose::HostCopy:
    return StringRef(Sink.Call.Said.Text).contains_insensitive("memcpy")
               ? "the copy"
               : "the region";
  case Purpose::SharedMemory:
    return "the shared memory size";
  case Purpose::LooseExtent:
    return "the extent";
  case Purpose::LoosePosition:
    return "the offset";
  default:
    return "the allocation";
  }
}

/// What the API is given when the site wraps, in the sink's own unit.
static double wrappedAmount(const FlowSite &Site, double Factor) {
  double Modulus = std::ldexp(1, Site.Bits);
  auto Wrapped =
      static_cast<double>(Site.Least & ((uint64_t{1} << Site.Bits) - 1));
  if (Site.Signed && Wrapped >= Modulus / 2)
    Wrapped -= Modulus;
  return Wrapped * Factor;
}

std::string riskSuffix(Risk Level) {
  return (" (" + riskName(Level) + (Level == Risk::Certain ? ")" : " risk)"))
      .str();
}

void describeOverflow(Finding &F, const FlowSite &Site, const Route &Main) {
  static constexpr StringLiteral Verbs[] = {
      "computed in", "stored in", "passed as", "returned as", "converted to"};
  const FlowSink &Sink = *Main.To->Data;
  double Limit = std::ldexp(1, Site.Bits - Site.Signed);
  double Factor = Main.By.Factor;
  bool Scaled = Main.By.Known != Scale::Unknown && Factor > 0 &&
                std::isfinite(Factor) && Limit * Factor >= 1;
  F.BreaksAt = Scaled ? formatAmount(Limit * Factor, Sink)
                      : formatv("{0:F0}", Limit).str();

  raw_string_ostream Out(F.Message);
  Out << "'" << Site.Text << "' is ";
  if (F.Level == Risk::Certain) {
    Out << (Site.IsExact ? "" : "at least ") << Site.Least
        << ", too large for '" << Site.TypeName << "'";
    if (Site.IsExact && Scaled && Main.By.Known == Scale::Exact &&
        !Sink.Call.Said.Text.empty() && Sink.For < Purpose::LooseExtent) {
      double Asked = wrappedAmount(Site, Factor);
      if (Asked < 0)
        Asked += std::ldexp(1, 64) / std::max(Sink.UnitBytes, 1.0);
      Out << ": '" << Sink.Call.Said.Text << "' is asked for "
          << formatAmount(Asked, Sink) << " instead of "
          << formatAmount(static_cast<double>(Site.Least) * Factor, Sink);
    } else if (Scaled) {
      Out << ", which overflows once " << subjectOf(Sink) << " reaches "
          << F.BreaksAt;
    }
    return;
  }
  Out << Verbs[Site.Kind] << " '" << Site.TypeName << "' and "
      << (Scaled && Main.By.Known == Scale::AtLeast ? "can overflow"
                                                    : "overflows")
      << " once " << (Scaled ? subjectOf(Sink) : "it") << " reaches "
      << F.BreaksAt;
}

void addNote(Finding &F, Note::Role Kind, const Summary *Unit,
             const Remark &R) {
  std::optional<Location> Where = locate(Unit, R.Where);
  if (!Where && Kind <= Note::Size)
    return;
  Note New = {Kind, Where.value_or(F.Where), R.Text};
  if (none_of(F.Notes, [&](const Note &Old) {
        return Old.Where.Offset == New.Where.Offset &&
               Old.Message == New.Message && Old.Where.File == New.Where.File;
      }))
    F.Notes.push_back(std::move(New));
}

void addRouteNotes(Finding &F, const Route &R) {
  auto OnOwnLine = [&](const Summary *Unit, const Position &At) {
    return At.File != NoIndex && At.Line == F.Where.Line &&
           Unit->Files[At.File] == F.Where.File;
  };
  for (const Network::Edge *E : R.Steps)
    if (!OnOwnLine(E->Unit, E->step()->Said.Where))
      addNote(F, Note::Step, E->Unit, E->step()->Said);
  const Network::Sink &Sink = *R.To;
  const Remark &Call = Sink->Call.Said;
  if (OnOwnLine(Sink.Unit, Call.Where))
    return;
  addNote(F, Note::Size, Sink.Unit,
          {Call.Where, Sink->For == Purpose::Capacity
                           ? "compared with the device's memory here"
                           : "used as a size by '" + Call.Text + "' here"});
}

} // namespace alloclint
