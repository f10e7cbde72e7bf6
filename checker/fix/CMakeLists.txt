alloclint_library(fix AST LINKS alloclint_analysis SOURCES *.cpp)
