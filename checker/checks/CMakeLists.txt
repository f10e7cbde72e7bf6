alloclint_library(checks LINKS alloclint_solve alloclint_support SOURCES *.cpp)
