alloclint_library(ir LINKS alloclint_models SOURCES *.cpp)
