# Settings that all of alloclint's targets share.
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
# LLVM's libraries may lie outside the loader's path, as conda's do.
set(CMAKE_INSTALL_RPATH "${LLVM_LIBRARY_DIR}")

add_library(alloclint_settings INTERFACE)
target_include_directories(alloclint_settings INTERFACE "${PROJECT_SOURCE_DIR}/checker")
target_include_directories(alloclint_settings SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
target_compile_options(alloclint_settings INTERFACE
  -fno-exceptions -Wall -Wextra -Wno-missing-field-initializers
  $<$<NOT:$<BOOL:${LLVM_ENABLE_RTTI}>>:-fno-rtti>
  $<$<BOOL:${ALLOCLINT_WERROR}>:-Werror>)

# LLVM and Clang, for programs. The plugin gets them from clang-tidy.
add_library(alloclint_llvm INTERFACE)
target_link_libraries(alloclint_llvm INTERFACE "${ALLOCLINT_CLANG_CPP}" LLVM)

# Headers take most of each file's compile time, so all libraries start from
# precompiled ones.
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/pch.cpp" CONTENT "")
function(alloclint_precompile name)
  add_library(${name} OBJECT "${PROJECT_BINARY_DIR}/pch.cpp")
  target_link_libraries(${name} PRIVATE alloclint_settings)
  target_precompile_headers(${name} PRIVATE ${ARGN})
endfunction()
alloclint_precompile(alloclint_pch
  <clang/AST/ASTContext.h> <clang/AST/Attr.h> <clang/AST/DeclTemplate.h>
  <clang/AST/ExprCXX.h> <clang/AST/StmtCXX.h> <clang/Basic/SourceManager.h>
  <clang/Lex/Lexer.h>)
alloclint_precompile(alloclint_plain_pch
  <llvm/ADT/BitVector.h> <llvm/ADT/DenseSet.h> <llvm/ADT/STLExtras.h>
  <llvm/ADT/SetVector.h> <llvm/ADT/StringExtras.h> <llvm/ADT/StringMap.h>
  <llvm/Support/Error.h> <llvm/Support/raw_ostream.h>
  <cmath> <deque> <map> <set>)

# alloclint_library(NAME [AST] SOURCES GLOB... [LINKS ...]) adds the static
# library alloclint_NAME. AST gives it the precompiled Clang headers.
function(alloclint_library name)
  cmake_parse_arguments(ARG "AST" "" "SOURCES;LINKS" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS ${ARG_SOURCES})
  add_library(alloclint_${name} STATIC ${sources})
  target_link_libraries(alloclint_${name} PUBLIC alloclint_settings ${ARG_LINKS})
  if(ARG_AST)
    target_precompile_headers(alloclint_${name} REUSE_FROM alloclint_pch)
  else()
    target_precompile_headers(alloclint_${name} REUSE_FROM alloclint_plain_pch)
  endif()
endfunction()
