alloclint_library(tidy_settings AST LINKS alloclint_ir SOURCES *.cpp)
