// The part of a unit's values that can carry a site to a size, as plain data.

#ifndef ALLOCLINT_ANALYSIS_FLOWGRAPH_H
#define ALLOCLINT_ANALYSIS_FLOWGRAPH_H

#include "analysis/Summary.h"
#include "ir/Survey.h"
#include "models/SizeApis.h"

namespace alloclint {

/// How a value's magnitude changes along a path.
struct Scale {
  enum Precision : uint8_t {
    Exact,
    /// Exact unless a minimum or maximum picks another value.
    Chosen,
    /// Other terms are added or subtracted.
    Offset,
    /// Run-time factors multiply it further.
    AtLeast,
    Unknown
  };
  double Factor = 1;
  Precision Known = Exact;

  Scale then(const Scale &Next) const {
    return {Factor * Next.Factor, std::max(Known, Next.Known)};
  }
};

struct FlowStep {
  Remark Said;
  /// A NOLINT comment here covers cuda-alloc-all-free-memory.
  bool AllowsAllFree = false;
};

struct FlowEdge {
  unsigned From = 0, To = 0;
  Scale By;
  Crossing Crosses = Crossing::Local;
  unsigned Call = 0;
  unsigned Step = NoIndex;
};

/// A node that other units can name.
struct FlowSymbol {
  unsigned Node = 0;
  std::string Key;
  /// The file that defines it, or else the one that declares it.
  unsigned Home = 0;
  bool Defined = false;
};

struct FlowSink {
  unsigned Node = 0;
  Purpose For = Purpose::DeviceAlloc;
  Measure Counts = Measure::Bytes;
  /// 0 where not known.
  double UnitBytes = 0;
  /// Its text is the API's name.
  FlowStep Call;
};

struct FlowBuffer {
  unsigned Size = 0, Buffer = 0;
  bool Produces = false;
};

struct FlowSite {
  enum Fault : uint8_t { Computed, Stored, Passed, Returned, Cast, AllFree };
  unsigned Node = 0;
  Fault Kind = Computed;
  Position Where, End;
  /// For messages, and in a form that survives reformatting.
  std::string Text, Tokens;
  std::string Function, TypeName;
  uint8_t Bits = 32;
  bool Signed = true;

  /// From the factors alone.
  Risk Level = Risk::Low;
  /// A narrow variable holds the value, so it is high risk if it counts bytes.
  bool Held = false, HasSizeof = false;
  /// The unit has main(), and its own calls and stores keep the value small.
  /// It is a finding only if another file has a part in it.
  bool FitsAsCalled = false;
  /// For a certain overflow: the least value, and whether it is the only one.
  uint64_t Least = 0;
  bool IsExact = false;
  /// One bit for each check that a NOLINT comment silences.
  uint8_t Suppressed = 0;
  /// The site's other hazards.
  std::vector<Remark> Also;

  /// Indices of the survey's candidates.
  std::vector<unsigned> Hazards;
};

struct FlowGraph {
  unsigned Nodes = 0;
  /// Nodes that outlive a call, such as members and globals.
  std::vector<unsigned> Shared;
  std::vector<FlowEdge> Edges;
  /// Copies of pointers, between the nodes that FlowBuffer::Buffer names.
  std::vector<FlowEdge> Aliases;
  std::vector<FlowStep> Steps;
  std::vector<FlowSymbol> Symbols;
  std::vector<FlowSink> Sinks;
  std::vector<FlowBuffer> Buffers;
  std::vector<FlowSite> Sites;
  Survey Uses;

  bool UsesGpu = false, HasMain = false;
  /// One bit for each check.
  uint8_t Enabled = 0;
  std::array<Risk, AllChecks.size()> MinimumRisk = {};
};

inline uint8_t bitOf(Check C) { return 1U << static_cast<unsigned>(C); }

} // namespace alloclint

#endif
