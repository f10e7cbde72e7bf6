alloclint_library(fix AST LINKS alloclint_guard SOURCES *.cpp survey/*.cpp)
