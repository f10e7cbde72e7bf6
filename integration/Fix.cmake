# The suite's first half: fixes or instruments a copy of each case. Needs LLVM
# and the CUDA headers, but no GPU.
#
#   cmake -DCLANG_TIDY=clang-tidy-22 -DPLUGIN=build/lib/liballoclint.so \
#         -DALLOCLINT=build/bin/alloclint -DFIXED=DIR -P integration/Fix.cmake
cmake_minimum_required(VERSION 3.20)
foreach(required CLANG_TIDY PLUGIN ALLOCLINT FIXED)
  if(NOT ${required})
    message(FATAL_ERROR "Set -D${required}=...; see the top of Fix.cmake.")
  endif()
endforeach()
set(here "${CMAKE_CURRENT_LIST_DIR}")
include("${here}/Cases.cmake")
include("${here}/Toolkit.cmake")

set(flags --cuda-host-only "--cuda-path=${TOOLKIT}" -nocudalib -std=c++17 -w
  -I "${here}/support" -isystem "${TOOLKIT}/include/cccl"
  -idirafter "${here}/support/removed")

# Sets `checks` to the sorted names of the checks that report the file.
function(run_plugin file)
  execute_process(
    COMMAND "${CLANG_TIDY}" "--load=${PLUGIN}" "--config={Checks: '-*,cuda-*'}"
      ${ARGN} "${file}" -- ${flags}
    RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE output)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "${CLANG_TIDY} failed on ${file} (${status}):\n${output}")
  endif()
  string(REGEX MATCHALL "cuda-[a-z-]+]\n" checks "${output}")
  string(REPLACE "]\n" "" checks "${checks}")
  list(REMOVE_DUPLICATES checks)
  list(SORT checks)
  set(checks "${checks}" PARENT_SCOPE)
  set(output "${output}" PARENT_SCOPE)
endfunction()

function(fix_case name)
  set(copy "${FIXED}/${name}.cu")
  file(READ "${here}/cases/${name}.cu" before)
  file(WRITE "${copy}" "${before}")
  run_plugin("${copy}" --fix)
  file(READ "${copy}" after)

  set(problem "")
  if(NOT checks STREQUAL "${${name}_FINDS}")
    set(problem "expected findings of '${${name}_FINDS}', got '${checks}'")
  elseif(NOT ${name}_FIXED)
    set(result "left as it is")
    if(NOT before STREQUAL after)
      set(problem "it needs no fix, but was changed")
    endif()
  elseif(before STREQUAL after)
    set(problem "no fix was applied")
  else()
    set(result fixed)
    run_plugin("${copy}")
    if(checks)
      set(problem "it is still reported after the fix")
    endif()
  endif()

  if(problem)
    file(REMOVE "${copy}")
    message(SEND_ERROR "${name}: ${problem}\n${output}")
  else()
    message(STATUS "${name}: ${result}")
  endif()
endfunction()

# The command must repair all of it, and then have nothing to report. The harness
# is out of its sight, so the ledger keeps entries, and --fix alone would fail.
function(fix_program name)
  file(REMOVE_RECURSE "${FIXED}/${name}")
  file(COPY "${here}/programs/${name}" DESTINATION "${FIXED}")
  execute_process(
    COMMAND "${ALLOCLINT}" --no-cache --fix --whole-program "${FIXED}/${name}"
      -- -I "${here}/support"
    OUTPUT_VARIABLE output ERROR_VARIABLE output)
  execute_process(
    COMMAND "${ALLOCLINT}" --no-cache --fail-on=low "${FIXED}/${name}"
      -- -I "${here}/support"
    RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  if(status EQUAL 0 AND output MATCHES "[1-9][0-9]* fixed, ")
    message(STATUS "${name}: fixed")
  else()
    file(REMOVE_RECURSE "${FIXED}/${name}")
    message(SEND_ERROR "${name}: it was not repaired\n${output}")
  endif()
endfunction()

function(instrument folder)
  cmake_path(GET folder FILENAME name)
  file(REMOVE_RECURSE "${FIXED}/${name}")
  execute_process(COMMAND "${ALLOCLINT}" --no-cache "--instrument=${FIXED}/${name}" .
    WORKING_DIRECTORY "${here}/${folder}" TIMEOUT 300
    RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE output)
  if(status EQUAL 0)
    message(STATUS "${name}: instrumented")
  else()
    message(SEND_ERROR "${name}: it was not instrumented\n${output}")
  endif()
endfunction()

if(ALLOCLINT MATCHES /)
  cmake_path(ABSOLUTE_PATH ALLOCLINT)
endif()
file(MAKE_DIRECTORY "${FIXED}")
file(REAL_PATH "${FIXED}" FIXED)
file(REAL_PATH "${here}" originals)
foreach(folder "" /cases /programs /measured)
  if(FIXED STREQUAL "${originals}${folder}")
    message(FATAL_ERROR "FIXED must not be the folder of the originals.")
  endif()
endforeach()
foreach(name IN LISTS CASES)
  fix_case(${name})
endforeach()
foreach(name IN LISTS PROGRAMS)
  fix_program(${name})
endforeach()
foreach(name IN LISTS MEASURED)
  instrument(measured/${name})
endforeach()
instrument(overhead)
