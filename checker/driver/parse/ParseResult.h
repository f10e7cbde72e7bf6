// What a worker learns from one unit.

#ifndef ALLOCLINT_DRIVER_PARSE_PARSERESULT_H
#define ALLOCLINT_DRIVER_PARSE_PARSERESULT_H

#include "driver/cache/Dependency.h"
#include "driver/sources/Outline.h"
#include "ir/Module.h"

namespace alloclint {

/// How the parse went in one of the project's files.
struct FileTrace {
  struct Range {
    unsigned Begin = 0, End = 0;

    template <class Archive> void fields(Archive &A) { A(Begin, End); }
  };
  struct Fault {
    enum Cause : uint8_t {
      Other,
      /// An identifier is not declared. It is the first of Names.
      Undeclared,
      /// A lookup found no such member or template, or no overload that fits.
      NoMatch
    };
    unsigned Line = 0;
    /// Clang's message, or the name of the header.
    std::string Text;
    Cause Why = Other;
    /// The identifiers, declarations and types that an error is about.
    std::vector<std::string> Names = {};

    template <class Archive> void fields(Archive &A) {
      A(Line, Text, Why, Names);
    }
  };
  /// A use of an undeclared constant that was taken for an unknown 'int'.
  struct Guess {
    unsigned Offset = 0;
    std::string Name;

    template <class Archive> void fields(Archive &A) { A(Offset, Name); }
  };

  /// With links resolved.
  std::string Path;
  Digest Contents = 0;
  /// How often it was read, and what conditional directives left out.
  unsigned Entries = 0;
  std::vector<Range> Skipped;
  std::vector<Fault> MissingHeaders;
  /// Only the first few of them.
  std::vector<Fault> Errors;
  unsigned ErrorCount = 0;
  /// The offsets of size calls whose name is one of the project's macros.
  std::vector<unsigned> RenamedCalls;
  std::vector<Guess> Guesses;

  /// Whether Offset was left out each time.
  bool skipping(unsigned Offset) const;

  /// The outermost of Branch and those around it that was left out, if any.
  int outermostSkipped(const Outline &Text, int Branch) const;
  /// The flags that select Branch, given the branches that were taken.
  std::vector<std::string> flagsToReach(const Outline &Text, int Branch) const;

  template <class Archive> void fields(Archive &A) {
    A(Path, Contents, Entries, Skipped, MissingHeaders, Errors, ErrorCount,
      RenamedCalls, Guesses);
  }
};

struct ParseResult {
  /// Why there is no result, or empty.
  std::string Failure;
  Module Analysis;
  /// Of Analysis, less the project's root. Relocator::encode() sets it.
  Digest AnalysisDigest = 0;
  /// The main file first.
  std::vector<FileTrace> Files;
  /// Clang's numbers for the kinds of all the errors, sorted.
  std::vector<unsigned> ErrorKinds;
  std::vector<Dependency> Dependencies;
  /// How many unused functions of shared headers it left to another unit.
  unsigned LeftUnread = 0;
  /// How many layers of precompiled headers it started from, and why not more.
  unsigned Layers = 0;
  std::string LayerConflict;

  const FileTrace *trace(llvm::StringRef Path) const;
  size_t missingHeaders() const;
};

/// Takes the project's root out of paths and puts it back, so that a cache
/// serves a checkout in any directory.
class Relocator {
public:
  explicit Relocator(std::string Root) : Root(std::move(Root)) {}

  const std::string &root() const { return Root; }
  std::string portable(llvm::StringRef Text) const;
  /// Runs in a worker.
  std::string encode(ParseResult Result) const;
  /// Has either the module, which is nearly all of it, or the dependencies.
  ParseResult decode(llvm::StringRef Bytes, bool WithModule) const;

private:
  std::string Root;
};

} // namespace alloclint

#endif
