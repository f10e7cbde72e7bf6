# Finds the LLVM and Clang to build against: the one under LLVM_DIR or
# CMAKE_PREFIX_PATH, else an active conda environment's, else Debian's newest.
set(llvm_versions 22 21 20 19)
list(GET llvm_versions 0 llvm_newest)
list(GET llvm_versions -1 llvm_oldest)

function(refuse_llvm problem)
  # Forget the choice, so that the next run can find what the user installs.
  unset(LLVM_DIR CACHE)
  message(FATAL_ERROR
    " ${problem}\n"
    " alloclint needs LLVM and Clang ${llvm_oldest} to ${llvm_newest}, with their development files:\n"
    "   Debian:      apt-get install llvm-${llvm_newest}-dev libclang-${llvm_newest}-dev"
    " libclang-cpp${llvm_newest}-dev\n"
    "   conda-forge: micromamba install clangdev=${llvm_newest}\n"
    " Choose among several with -DLLVM_DIR=PREFIX/lib/cmake/llvm.")
endfunction()

# find_package would pass over a mistyped choice and take another LLVM.
if(LLVM_DIR AND NOT EXISTS "${LLVM_DIR}/LLVMConfig.cmake")
  refuse_llvm("LLVM_DIR is ${LLVM_DIR}, which holds no LLVMConfig.cmake.")
endif()

list(TRANSFORM llvm_versions PREPEND /usr/lib/llvm- OUTPUT_VARIABLE llvm_prefixes)
find_package(LLVM CONFIG QUIET HINTS $ENV{CONDA_PREFIX} ${llvm_prefixes})

if(NOT LLVM_FOUND)
  refuse_llvm("No LLVM was found.")
elseif(NOT LLVM_VERSION_MAJOR IN_LIST llvm_versions)
  refuse_llvm("LLVM ${LLVM_PACKAGE_VERSION} in ${LLVM_DIR} is not supported.")
endif()

# Not cached, so that it follows a change of LLVM_DIR.
set(ALLOCLINT_CLANG_CPP "${LLVM_LIBRARY_DIR}/libclang-cpp${CMAKE_SHARED_LIBRARY_SUFFIX}")
foreach(file "${ALLOCLINT_CLANG_CPP}" "${LLVM_LIBRARY_DIR}/libclangTidy.a"
    "${LLVM_INSTALL_PREFIX}/include/clang-tidy/ClangTidyCheck.h")
  if(NOT EXISTS "${file}")
    refuse_llvm("LLVM ${LLVM_PACKAGE_VERSION} is incomplete: ${file} is missing.")
  endif()
endforeach()
message(STATUS "alloclint: using LLVM ${LLVM_PACKAGE_VERSION} in ${LLVM_INSTALL_PREFIX}")
