// One description of a Summary's fields serves both writing and reading.

#include "analysis/FlowGraph.h"
#include "support/Encoding.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/LEB128.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace alloclint {
namespace {

template <typename Io> void fields(Io &Each, Position &V) {
  Each(V.File, V.Offset, V.Line, V.Column);
}
template <typename Io> void fields(Io &Each, Remark &V) {
  Each(V.Where, V.Text);
}
template <typename Io> void fields(Io &Each, FlowStep &V) {
  Each(V.Said, V.AllowsAllFree);
}
template <typename Io> void fields(Io &Each, FlowEdge &V) {
  Each(V.From, V.To, V.By.Factor, V.By.Known, V.Crosses, V.Call, V.Step);
}
template <typename Io> void fields(Io &Each, FlowSymbol &V) {
  Each(V.Node, V.Key, V.Home, V.Defined);
}
template <typename Io> void fields(Io &Each, FlowSink &V) {
  Each(V.Node, V.For, V.Counts, V.UnitBytes, V.Call);
}
template <typename Io> void fields(Io &Each, FlowBuffer &V) {
  Each(V.Size, V.Buffer, V.Produces);
}
template <typename Io> void fields(Io &Each, Survey &V) {
  std::string Bytes = encode(V);
  Each(Bytes);
  V = decode<Survey>(Bytes).value_or(Survey());
}
template <typename Io> void fields(Io &Each, FlowSite &V) {
  Each(V.Node, V.Kind, V.Where, V.End, V.Text, V.Tokens, V.Function, V.TypeName,
       V.Bits, V.Signed, V.Level, V.Held, V.HasSizeof, V.FitsAsCalled, V.Least,
       V.IsExact, V.Suppressed, V.Also, V.Hazards);
}
template <typename Io> void fields(Io &Each, FlowGraph &V) {
  Each(V.Nodes, V.Shared, V.Edges, V.Aliases, V.Steps, V.Symbols, V.Sinks,
       V.Buffers, V.Sites, V.Uses, V.UsesGpu, V.HasMain, V.Enabled);
  for (Risk &Minimum : V.MinimumRisk)
    Each(Minimum);
}

template <typename T> struct IsVector : std::false_type {};
template <typename T> struct IsVector<std::vector<T>> : std::true_type {};

/// Writes if given a stream, and otherwise reads. Writing changes nothing.
class Archive {
public:
  explicit Archive(raw_ostream &Out) : Out(&Out) {}
  explicit Archive(StringRef In) : In(In) {}

  template <typename... T> void operator()(T &...Values) {
    (visit(Values), ...);
  }
  bool readAll() const { return !Failed && In.empty(); }

private:
  uint64_t number(uint64_t N) {
    if (Out) {
      encodeULEB128(N, *Out);
      return N;
    }
    unsigned Length = 0;
    const char *Error = nullptr;
    N = decodeULEB128(In.bytes_begin(), &Length, In.bytes_end(), &Error);
    Failed |= Error != nullptr;
    In = In.substr(Length);
    return Failed ? 0 : N;
  }

  /// Each element takes a byte at least, which bounds a damaged count.
  size_t count(size_t N) {
    N = number(N);
    Failed |= !Out && N > In.size();
    return Failed ? 0 : N;
  }

  template <typename T> void visit(T &V) {
    if constexpr (std::is_same_v<T, double>) {
      // Byte-swapped, a round number is short.
      uint64_t Bits = number(byteswap(bit_cast<uint64_t>(V)));
      if (!Out)
        V = bit_cast<double>(byteswap(Bits));
    } else if constexpr (std::is_same_v<T, unsigned>) {
      // Shifted by one, NoIndex is short.
      unsigned Shifted = number(V + 1U);
      if (!Out)
        V = Shifted - 1U;
    } else if constexpr (std::is_scalar_v<T>) {
      uint64_t N = number(static_cast<uint64_t>(V));
      if (!Out)
        V = static_cast<T>(N);
    } else if constexpr (std::is_same_v<T, std::string>) {
      size_t Length = count(V.size());
      if (Out) {
        *Out << V;
      } else {
        V = In.take_front(Length).str();
        In = In.drop_front(Length);
      }
    } else if constexpr (IsVector<T>::value) {
      if (size_t Length = count(V.size()); !Out)
        V.resize(Length);
      for (auto &Element : V)
        visit(Element);
    } else {
      fields(*this, V);
    }
  }

  raw_ostream *Out = nullptr;
  StringRef In;
  bool Failed = false;
};

/// Whether every index and enumerator that the linker relies on is in range.
bool isConsistent(const FlowGraph &G, size_t Files) {
  auto Node = [&](unsigned N) { return N < G.Nodes; };
  auto Placed = [&](const Position &At) { return At.File < Files; };
  auto Said = [&](const Remark &R) {
    return R.Where.File == NoIndex || Placed(R.Where);
  };
  auto Edge = [&](const FlowEdge &E) {
    return Node(E.From) && Node(E.To) &&
           (E.Step == NoIndex || E.Step < G.Steps.size());
  };
  size_t Mentions = 2 * (G.Edges.size() + G.Aliases.size() + G.Buffers.size()) +
                    G.Sinks.size() + G.Sites.size() + G.Symbols.size();
  return G.Nodes <= Mentions && all_of(G.Shared, Node) &&
         all_of(G.Edges, Edge) && all_of(G.Aliases, Edge) &&
         all_of(G.Steps, [&](auto &S) { return Said(S.Said); }) &&
         all_of(G.Symbols,
                [&](auto &S) { return Node(S.Node) && S.Home < Files; }) &&
         all_of(G.Buffers,
                [&](auto &B) { return Node(B.Size) && Node(B.Buffer); }) &&
         all_of(G.Sinks,
                [&](auto &S) {
                  return Node(S.Node) && Said(S.Call.Said) &&
                         S.For <= Purpose::LibraryCount;
                }) &&
         all_of(G.Sites, [&](const FlowSite &S) {
           return Node(S.Node) && Placed(S.Where) && Placed(S.End) &&
                  S.Kind <= FlowSite::AllFree && S.Level <= Risk::Certain &&
                  S.Bits && S.Bits < 64 && all_of(S.Also, Said) &&
                  all_of(
                      S.Hazards,
                      [&](unsigned H) { return H < G.Uses.Starts.size(); });
         });
}

} // namespace

std::string serialize(const Summary &S) {
  std::string Bytes;
  raw_string_ostream Stream(Bytes);
  Archive Out(Stream);
  bool HasGraph = S.Graph != nullptr;
  auto &Source = const_cast<Summary &>(S);
  Out(Source.Files, Source.SizeCalls, HasGraph);
  if (HasGraph)
    Out(const_cast<FlowGraph &>(*S.Graph));
  return Bytes;
}

std::optional<Summary> deserialize(StringRef Bytes) {
  Archive In(Bytes);
  Summary S;
  bool HasGraph = false;
  In(S.Files, S.SizeCalls, HasGraph);
  if (HasGraph) {
    auto Graph = std::make_shared<FlowGraph>();
    In(*Graph);
    S.Graph = std::move(Graph);
  }
  if (!In.readAll() || (S.Graph && !isConsistent(*S.Graph, S.Files.size())) ||
      any_of(S.SizeCalls, [&](auto &At) { return At.File >= S.Files.size(); }))
    return std::nullopt;
  return S;
}

} // namespace alloclint
