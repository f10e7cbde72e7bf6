alloclint_library(analysis AST LINKS alloclint_extract SOURCES *.cpp link/*.cpp)
