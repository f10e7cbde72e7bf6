// The parts of lowerTranslationUnit().
//
// The walkers read the AST, and call each other as its nodes nest. They leave
// the work on the graph to the classes above them here, which read no
// subexpression and are given just what they use.

#ifndef ALLOCLINT_EXTRACT_LOWER_LOWERING_H
#define ALLOCLINT_EXTRACT_LOWER_LOWERING_H

#include "extract/lower/Accesses.h"
#include "extract/lower/Bodies.h"
#include "extract/lower/Bounds.h"
#include "extract/lower/Calls.h"
#include "extract/lower/Coordinates.h"
#include "extract/lower/Expressions.h"
#include "extract/lower/Guards.h"
#include "extract/lower/Launches.h"
#include "extract/lower/LibraryCalls.h"
#include "extract/lower/Stores.h"
#include "extract/lower/Validators.h"

namespace alloclint {

struct Lowering {
  Lowering(ValueGraph &P, const Options &Settings) : P(P), Settings(Settings) {}

  ValueGraph &P;
  const Options &Settings;
  /// The function, lambda or validator being read, or null.
  const clang::FunctionDecl *Function = nullptr;

  Facts Known{P};
  EffectScanner Scanner{P.Context};
  LaunchFinder Finder;
  WorkList Work{P};
  InputTracer Inputs{P};

  const Builder Base{P, Known};
  Objects Memory{Base, Work, Inputs};
  Bounds Limits{Base};
  Guards Checks{Base, Settings};
  Coordinates Builtins{Base, Memory};
  Callbacks Functions{Base, Memory, Work};
  SizeRecorder Recorder{Base, Memory};
  LibraryCalls Library{Base, Memory, Functions, Recorder};

  Bodies Definitions{Base, *this};
  Statements Stmts{Base, *this};
  Conditions Tests{Base, *this};
  Validators Validation{Base, *this};
  Expressions Exprs{Base, *this};
  Accesses Names{Base, *this};
  Stores Storer{Base, *this};
  Calls Invocations{Base, *this};
  Launches Kernels{Base, *this};
};

} // namespace alloclint

#endif
