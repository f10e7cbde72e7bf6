alloclint_library(support SOURCES *.cpp)
