// The options that the plugin, the audit and the editor server share.

#ifndef ALLOCLINT_IR_OPTIONS_H
#define ALLOCLINT_IR_OPTIONS_H

#include "ir/Assumption.h"
#include "ir/Finding.h"
#include "llvm/Support/Error.h"
#include <memory>

namespace alloclint {

class Models;

/// One entry of the SizeFunctions option.
struct SizeFunction {
  /// Plain or qualified. A leading "::" matches from the global scope only.
  std::string Name;
  /// Counted from 0. Empty means every integer parameter.
  std::vector<unsigned> Parameters;
  /// Bytes per unit of the size, or 0 where not stated.
  unsigned UnitBytes = 0;
};

/// Parses "NAME[:INDEX[,INDEX...][:UNIT-BYTES]]" entries separated by ';'.
llvm::Expected<std::vector<SizeFunction>>
parseSizeFunctions(llvm::StringRef Text);

/// Parses a number of bytes, such as "80GiB" or "1.5 TB".
llvm::Expected<uint64_t> parseByteSize(llvm::StringRef Text);

/// Where an option's path leads. A relative one is looked for beside Source,
/// then in each folder above it, as `.clang-tidy` is, and last in the working
/// directory.
std::string findBeside(llvm::StringRef Path, llvm::StringRef Source);

/// Reads the model files whose paths are separated by ';'. Null if Paths names
/// none.
llvm::Expected<std::shared_ptr<const Models>>
readModels(llvm::StringRef Paths, llvm::StringRef Source);

/// What a fix may change.
enum class FixLevel : uint8_t {
  /// Expressions, and declarations that no other file can name.
  Plain,
  /// Also what no header declares, in a program whose main() is in sight.
  Program,
  /// Interfaces too: every user of the code is in sight.
  WholeProgram
};

struct CheckOptions {
  bool Enabled = true;
  Risk MinimumRisk = Risk::Low;
  std::vector<SizeFunction> SizeFunctions;
};

struct Options {
  Options();

  std::array<CheckOptions, AllChecks.size()> Checks;
  /// Of two for one name, the later holds.
  std::vector<Assumption> Assumptions;
  /// The size of the GPU's memory, or 0 if it was not given.
  uint64_t DeviceBytes = 0;
  FixLevel Fixes = FixLevel::Plain;
  /// Keep the ledger, which verdicts, limits and whole repairs come from. The
  /// plugin sees one file, and gives none of those.
  bool KeepsLedger = false;
  /// The folder of measured runs, or empty.
  std::string Runs;
  /// Record where probes can go, for --instrument.
  bool PlacesProbes = false;
  /// Record where guards can go, for --guard and the editor.
  bool PlacesGuards = false;
  /// The project's own check, such as TORCH_CHECK; or empty.
  std::string GuardMacro;
  /// The files of the Models option, or null.
  std::shared_ptr<const Models> UserModels;

  CheckOptions &operator[](Check C) { return Checks[static_cast<size_t>(C)]; }
  const CheckOptions &operator[](Check C) const {
    return Checks[static_cast<size_t>(C)];
  }

  bool listsSites() const { return PlacesProbes || !Runs.empty(); }

  /// Differs whenever options do that a module depends on, for use in cache
  /// keys. The assumptions, the GPU's memory and the runs matter only after
  /// linking.
  std::string key() const;
};

} // namespace alloclint

#endif
