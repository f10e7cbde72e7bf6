alloclint_library(fix AST LINKS alloclint_analysis SOURCES
  Analyze.cpp
  Ascent.cpp
  Draft.cpp
  MacroArguments.cpp
  MoveSizeof.cpp
  Planner.cpp
  Retype.cpp
  Widen.cpp
)
