alloclint_library(apply LINKS alloclint_report SOURCES
  AtomicFile.cpp
  Edits.cpp
  Patch.cpp
  Plan.cpp
  WriteFixes.cpp
)
