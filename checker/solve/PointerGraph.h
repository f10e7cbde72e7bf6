// Where a pointer can go in a linked program.
//
// A state says where the pointer is: in which holder, under which members of
// it, and through which calls it came. In
//
//   cudaMalloc(&this->data, n);    ...    pairs.upload(host);
//
// it is in `data`, then in `this` under [data], then in `pairs` under [data],
// and then inside upload(). It never gets into another object's `data`.

#ifndef ALLOCLINT_SOLVE_POINTERGRAPH_H
#define ALLOCLINT_SOLVE_POINTERGRAPH_H

#include "solve/Network.h"
#include "llvm/ADT/SetVector.h"

namespace alloclint {

/// What a person calls a buffer: the access path that it is kept under, or the
/// parameter that a library's user passes it as.
struct BufferName {
  /// Such as "atom.position"; empty if it has none.
  llvm::StringRef Name;
  const Module *Home = nullptr;
  Position Where;
  /// 0 if not known.
  double ElementBytes = 0;
  /// For a parameter: whose it is.
  const Procedure *In = nullptr;
  /// It is a member or a global, and so no temporary of a wrapper.
  bool Lasts = false;
  bool IsMember = false;
};

class PointerGraph {
public:
  struct Step {
    unsigned To;
    /// Set if the step returns to a caller that the state knows nothing of.
    const Invocation *Leaves;
  };

  explicit PointerGraph(const Program &P);

  /// The state of a pointer that has just appeared in a holder.
  unsigned start(unsigned Holder) { return stateOf(Holder, 0, 0); }
  llvm::ArrayRef<Step> steps(unsigned State);
  /// The copies and subscripts that use the pointer in this state.
  llvm::ArrayRef<const Use *> uses(unsigned State) const;
  CallChain calls(unsigned State) const;
  /// The uses that the holders' pointers are copied to, by whatever calls.
  llvm::DenseSet<const Use *> usesFrom(llvm::ArrayRef<unsigned> Holders) const;
  /// The best name that the state's pointer gets without leaving its function.
  BufferName nameOf(unsigned State) const;
  /// The nearest parameter that U's pointer may come from, of a function that
  /// nothing calls; or null. Calls and objects are not told apart.
  const BufferName *parameterBehind(const Use &U) const;
  /// The objects that a method may be called on. Each is a member's field or a
  /// variable's holder.
  llvm::SmallVector<uint64_t, 2> objectsOf(const Invocation *Call) const;
  /// F with its tensors and pointers, such as "rms_norm(out, input, weight)".
  std::string signatureOf(const Procedure *F) const;
  /// Whether some objects were not followed to the end.
  bool isExhausted() const { return !Budget; }
  size_t states() const { return States.size(); }

  std::vector<std::pair<const Use *, unsigned>> Allocations;
  /// Holders of local and shared arrays, and of pointers from unseen code.
  std::vector<unsigned> Arrays, Foreign;

private:
  struct Node {
    llvm::SmallVector<std::tuple<unsigned, Crossing, const Invocation *>, 1>
        Moves;
    /// Each is a holder and the field that joins it with this one.
    llvm::SmallVector<std::pair<unsigned, uint32_t>, 1> Parts, Objects;
    llvm::SmallVector<const Use *, 1> Uses;
    /// The holders that are copied here, or that this is a member of.
    llvm::SmallVector<unsigned, 1> Sources;
    BufferName Named;
    bool Shared = false, IsResult = false;
  };
  /// Lists that share their tails. 0 is the empty one.
  template <class T> struct Stacks {
    struct Entry {
      T Top;
      unsigned Rest, Depth;
    };
    unsigned push(T Top, unsigned Rest) {
      auto [Found, IsNew] = Indices.try_emplace({Top, Rest}, Entries.size());
      if (IsNew)
        Entries.push_back({Top, Rest, Entries[Rest].Depth + 1});
      return Found->second;
    }
    std::vector<Entry> Entries = {{}};
    llvm::DenseMap<std::pair<T, unsigned>, unsigned> Indices;
  };
  struct State {
    unsigned Holder, Path, Stack;
    /// If it has just been read as a member: the object's holder.
    unsigned ReadFrom;
    bool Expanded = false;
    llvm::SmallVector<Step, 2> Steps = {};
  };

  /// A holder, and the calls that led to it.
  using Spot = std::pair<unsigned, unsigned>;
  /// Where an object goes by being copied. That is the same for every pointer
  /// inside it, so it is worked out once.
  struct Spread {
    /// By field: the members that are read from it.
    llvm::DenseMap<uint32_t, llvm::SmallVector<Spot, 1>> Parts;
    /// The objects that it becomes a member of, and under which field.
    llvm::SmallVector<std::pair<Spot, uint32_t>, 0> Objects;
    /// Each is a holder, and the call that returns to it.
    llvm::SmallVector<Step, 0> Exits;
  };

  void
  forEachMove(Spot From,
              llvm::function_ref<void(Spot, const Invocation *Leaves)> Visit);
  bool spread(Spot Start, bool KeepsCalls, Spread &Result);
  const Spread &spreadFrom(Spot Start);
  void add(const Program::Part &Part);
  unsigned nodeOf(uint64_t Key);
  unsigned stateOf(unsigned Holder, unsigned Path, unsigned Stack,
                   unsigned ReadFrom = NoIndex);
  /// Stands for calls that are no longer known.
  unsigned forgotten() { return Calls.push(nullptr, 0); }
  unsigned entered(const Invocation *Call, unsigned Stack);

  size_t Budget;
  std::deque<Node> Nodes;
  llvm::DenseMap<uint64_t, unsigned> Named;
  /// The moves out of a function, by the call that they return to.
  llvm::DenseMap<std::pair<unsigned, const Invocation *>,
                 llvm::SmallVector<unsigned, 1>>
      Returns;
  llvm::DenseMap<unsigned, llvm::SmallVector<Step, 1>> AllReturns;
  llvm::DenseMap<const Use *, unsigned> HolderOf;
  llvm::DenseMap<const Invocation *, unsigned> Receivers;
  /// By field: the members that something is stored in.
  llvm::DenseMap<uint32_t, llvm::SmallSetVector<unsigned, 1>> StoredMembers;
  llvm::DenseMap<const Procedure *, std::map<unsigned, llvm::StringRef>>
      Parameters;
  Stacks<uint32_t> Paths;
  Stacks<const Invocation *> Calls;
  std::map<Spot, Spread> Spreads;
  std::deque<State> States;
  llvm::DenseMap<std::tuple<unsigned, unsigned, unsigned, unsigned>, unsigned>
      StateIndices;
};

} // namespace alloclint

#endif
