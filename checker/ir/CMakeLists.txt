alloclint_library(ir SOURCES *.cpp)
