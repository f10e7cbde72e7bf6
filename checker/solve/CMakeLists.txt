alloclint_library(solve LINKS alloclint_ir SOURCES *.cpp)
