// What is known about variables at one point of a function.
//
//   if (n > 64) return;    the place `n` now holds Bound(n, 64)
//   resize(&n);            the fact is gone, and n is read from its cell
//
// Each fact has a time stamp. Some places stand for a whole class of others,
// such as all that unseen code can reach; stamping one of those outdates every
// older fact in the class. Changes are logged and rolled back, so that a branch
// costs only as much as it changes.

#ifndef ALLOCLINT_EXTRACT_LOWER_FACTS_H
#define ALLOCLINT_EXTRACT_LOWER_FACTS_H

#include "extract/ValueGraph.h"
#include "llvm/ADT/UniqueVector.h"
#include <map>

namespace alloclint {

/// Whether V is like `const int &seen = n`: it names another object, which may
/// change. Any other constant reference to a number is read as a copy.
bool refersToChangingNumber(const clang::VarDecl *V);

class Facts {
  struct Fact {
    Value *Holds = nullptr;
    unsigned Stamp = 0;
  };
  using Change = std::pair<const Place *, Fact>;

public:
  /// The changes made since some mark, which can be made again from there.
  struct Path {
    std::vector<Change> Changes;
    bool Dead = false;
  };
  struct Mark {
    size_t LogSize;
    bool Dead;
  };

  explicit Facts(ValueGraph &P) : P(P) {}

  const Place *variable(const clang::VarDecl *V);
  const Place *self() const { return &Self; }
  const Place *temporary() { return &P.Places.emplace_back(); }
  /// These return null for a null base.
  const Place *field(const Place *Base, const clang::FieldDecl *F);
  const Place *element(const Place *Base, int64_t Index, bool Indirect);
  /// The size() of a library container.
  const Place *length(const Place *Base) { return element(Base, -1, false); }
  /// Read has taken its value from a cell just now.
  void noteRead(Value *Read);
  /// Numbers the factors of products. Equal values get the same number.
  unsigned factor(const Value *V);
  /// Holds the upper limit that a guard has set on a product of these factors.
  const Place *product(std::vector<unsigned> Factors, bool Create);

  /// After `if (n == 0)`: any product with this factor is within every limit.
  void setZero(const Value *Factor);

  Value *get(const Place *At) const;
  /// A null value forgets the place and all that is reached from it.
  void set(const Place *At, Value *V);
  /// As set(), where the place keeps its value and more is known of that.
  void refine(const Place *At, Value *V);
  /// As set(), and forgets the places that may be the same memory.
  void store(const Place *At, Value *V);

  /// Other code may hold this variable's address from now on.
  void expose(const clang::VarDecl *V) { Exposed.insert(V); }
  /// A pointer or reference to the number at this place is kept from now on.
  void address(const Place *At);

  /// A lambda may change this variable at any time.
  void distrust(const clang::VarDecl *V) { Distrusted.insert(V); }
  void forgetField(const clang::FieldDecl *F) { set(peersOf(F), nullptr); }
  /// For a store of a whole object, which may be any object of its class.
  void forgetFields(clang::QualType Type);
  void forgetElements() { set(&AnyElement, nullptr); }
  /// For a store through a pointer, which may point to any addressed place.
  void forgetAddressed() { set(&AnyAddressed, nullptr); }
  /// Forgets what a kernel can change: __managed__ and __device__ variables.
  void forgetDeviceMemory() { set(&AnyOnDevice, nullptr); }
  /// Forgets all that code outside this function can change.
  void forgetShared() { set(&AnyShared, nullptr); }
  void forgetAll() { set(&Anything, nullptr); }

  /// The stamp of the latest change.
  unsigned now() const { return Clock; }
  bool isNewer(const Place *At, unsigned Stamp) const {
    return At && Current.lookup(At).Stamp > Stamp;
  }

  Mark mark() const { return {Log.size(), Dead}; }
  void rollBack(Mark To);
  Path since(Mark From) const;
  /// As since(), had More been applied first.
  Path since(Mark From, const Path &More);
  /// As since(), then rolls back.
  Path take(Mark From);
  /// As since(), but forgets all rather than copy a long list. A loop may have
  /// as many exits as statements.
  Path briefSince(Mark From);
  void apply(const Path &Changes);
  /// What holds at the end of each of the paths, which all start here.
  Path merge(llvm::ArrayRef<Path> Paths);

  /// Control does not get here.
  bool Dead = false;

private:
  const Place *child(const Place *Base, const void *Key, int64_t Index,
                     const Place &Properties);
  const Place *peersOf(const clang::FieldDecl *F);
  bool isShared(const Place *At) const;
  /// The stamp of the latest change to anything else that may have reached At.
  unsigned lastReached(const Place *At) const;
  bool isReachedSince(const Place *At, unsigned Stamp) const {
    return lastReached(At) > Stamp;
  }
  void record(const Place *At, Fact F);
  /// The factors of the products that are zero at the end of a path.
  llvm::SmallVector<llvm::ArrayRef<unsigned>, 2>
  zerosAfter(const Path &Applied) const;

  ValueGraph &P;
  const Place &Self =
      P.Places.emplace_back(Place{nullptr, nullptr, nullptr, true});
  Place AnyAddressed, AnyAlias, AnyElement, AnyOnDevice, AnyShared, Anything;
  Value *Zero = nullptr;
  llvm::DenseMap<std::tuple<const Place *, const void *, int64_t>,
                 const Place *>
      Children;
  /// Each factor's origin, and where it was read from.
  llvm::UniqueVector<std::pair<const Value *, const Place *>> FactorSources;
  llvm::DenseMap<const Value *, unsigned> ReadStamps;
  std::map<std::vector<unsigned>, const Place *> Products;
  llvm::DenseMap<const Place *, Fact> Current;
  /// Each entry holds the fact that a change replaced.
  std::vector<Change> Log;
  llvm::DenseSet<const clang::VarDecl *> Exposed, Distrusted;
  unsigned Clock = 0;
  /// How much more work merge() may do. Each change adds to it, which keeps the
  /// whole linear in a switch where thousands of cases fall through.
  size_t MergeBudget = 1 << 14;
};

} // namespace alloclint

#endif
