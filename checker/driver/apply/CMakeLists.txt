alloclint_library(apply LINKS alloclint_report SOURCES *.cpp)
