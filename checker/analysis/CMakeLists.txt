alloclint_library(analysis AST LINKS alloclint_fix SOURCES *.cpp link/*.cpp)
