alloclint_library(fix AST LINKS alloclint_extract SOURCES *.cpp survey/*.cpp)
