add_subdirectory(headers)

alloclint_library(models SOURCES *.cpp)
