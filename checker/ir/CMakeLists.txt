alloclint_library(ir LINKS alloclint_models alloclint_support SOURCES *.cpp)
