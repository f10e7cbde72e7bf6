alloclint_library(extract AST LINKS alloclint_ir alloclint_models SOURCES *.cpp */*.cpp)
