alloclint_library(pipeline AST LINKS alloclint_checks alloclint_fix alloclint_measure SOURCES *.cpp)
