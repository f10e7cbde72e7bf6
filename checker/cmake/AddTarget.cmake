# alloclint_add_target([NAME name] [ALL] [PATHS path...] [OPTIONS option...])
#
# Adds a target, by default "alloclint", that audits the paths, by default the
# project's source folder, with the flags that the project compiles them with.
# ALL makes it part of every build; OPTIONS go to the alloclint command.
include_guard(GLOBAL)
cmake_policy(VERSION 3.20)

function(alloclint_add_target)
  cmake_parse_arguments(PARSE_ARGV 0 ARG ALL NAME "PATHS;OPTIONS")
  if(DEFINED ARG_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR
      "alloclint_add_target: '${ARG_UNPARSED_ARGUMENTS}' must follow PATHS or OPTIONS")
  endif()
  if(NOT DEFINED ARG_NAME)
    set(ARG_NAME alloclint)
  endif()
  if(NOT DEFINED ARG_PATHS)
    set(ARG_PATHS "${PROJECT_SOURCE_DIR}")
  endif()
  set(all "")
  if(ARG_ALL)
    set(all ALL)
  endif()

  add_custom_target(${ARG_NAME} ${all}
    COMMAND alloclint::alloclint "$<TARGET_PROPERTY:${ARG_NAME},ALLOCLINT_DATABASE>"
      ${ARG_OPTIONS} ${ARG_PATHS}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    COMMENT "Checking GPU allocation sizes"
    COMMAND_EXPAND_LISTS USES_TERMINAL VERBATIM)

  # Only these generators write a compilation database. The call is deferred so
  # that it sees the targets that the project adds later.
  if(CMAKE_GENERATOR MATCHES "Ninja|Makefiles")
    cmake_language(EVAL CODE "cmake_language(DEFER DIRECTORY [[${CMAKE_SOURCE_DIR}]]
      CALL _alloclint_export_commands ${ARG_NAME} [[${CMAKE_SOURCE_DIR}]])")
  endif()
endfunction()

# Puts the targets under the directory into compile_commands.json, and hands
# that file to the audit if there are any.
function(_alloclint_export_commands audit directory)
  get_directory_property(is_ours DIRECTORY "${directory}" ALLOCLINT_OWN_SOURCES)
  if(is_ours)
    return()
  endif()
  get_directory_property(targets DIRECTORY "${directory}" BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_target_property(type ${target} TYPE)
    if(NOT type MATCHES "UTILITY|INTERFACE")
      set_property(TARGET ${target} PROPERTY EXPORT_COMPILE_COMMANDS ON)
      set_property(TARGET ${audit} PROPERTY ALLOCLINT_DATABASE -p "${CMAKE_BINARY_DIR}")
    endif()
  endforeach()
  get_directory_property(children DIRECTORY "${directory}" SUBDIRECTORIES)
  foreach(child IN LISTS children)
    _alloclint_export_commands(${audit} "${child}")
  endforeach()
endfunction()
