alloclint_library(checks LINKS alloclint_solve SOURCES *.cpp)
