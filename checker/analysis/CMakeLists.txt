alloclint_library(analysis AST SOURCES
  Finding.cpp
)
