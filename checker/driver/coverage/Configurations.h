// Parses a unit again with other macros, to reach code that it left out.

#ifndef ALLOCLINT_DRIVER_COVERAGE_CONFIGURATIONS_H
#define ALLOCLINT_DRIVER_COVERAGE_CONFIGURATIONS_H

#include "driver/coverage/Coverage.h"
#include "driver/sources/Macros.h"
#include "ir/Limit.h"
#include <deque>

namespace alloclint {

class Configurations {
public:
  explicit Configurations(Macros &Inference) : Inference(Inference) {}

  /// Plans a parse that reaches Branch, if the macros for it can be inferred.
  /// At first a branch shares its parse with any others that it can. If it is
  /// wanted again it gets one to itself, and after that none.
  void want(const SourceFile &File, int Branch,
            llvm::ArrayRef<Coverage::Visit> Visits);

  /// Plans a parse in which a wrapper that the unit calls is the one for a GPU:
  ///   #ifdef USE_UVM
  ///   #define NEW(n) managedBytes(n)
  ///   #else
  ///   #define NEW(n) malloc(n)
  /// Unlike a hidden call, this matters to every unit that says NEW.
  void wantWrappers(const ParsedUnit &Parsed, const Coverage &Seen);

  /// The parses planned since the last call.
  std::vector<Unit> take();

private:
  struct Planned {
    const Unit *Base;
    bool IsShared;
    /// The flags to add, and all those that its branches rely on.
    std::vector<std::string> Added, Required;
  };

  void plan(const Unit &Base, std::vector<std::string> Added,
            std::vector<std::string> Required, bool MayShare);

  Macros &Inference;
  std::set<const ParsedUnit *> WrappersWanted;
  std::vector<Planned> Plan;
  std::set<std::pair<const SourceFile *, int>> WantedNow;
  std::map<std::pair<const SourceFile *, int>, unsigned> Attempts;
  std::set<std::string> Tried;
};

/// Overriding a switch that the sources set can change sizes in code that is
/// compiled either way. Drops the findings that exist only for that reason.
void dropSideEffects(
    std::vector<Finding> &Findings, const std::deque<ParsedUnit> &Units,
    const Coverage &Seen,
    llvm::function_ref<Results(llvm::ArrayRef<const ParseResult *>)> Link);

/// Adds a note with the macros to each finding in code that needs them.
void noteConfigurations(llvm::MutableArrayRef<Finding> Findings,
                        const Coverage &Seen);

} // namespace alloclint

#endif
