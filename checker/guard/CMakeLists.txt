alloclint_library(guard AST LINKS alloclint_extract alloclint_solve SOURCES *.cpp)
