alloclint_library(usage LINKS alloclint_report SOURCES *.cpp)

# The command prints its own manual page and completion scripts.
function(alloclint_install_output option destination)
  get_filename_component(name ${destination} NAME)
  get_filename_component(directory ${destination} DIRECTORY)
  set(file "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  install(CODE "execute_process(
    COMMAND \"$<TARGET_FILE:alloclint_command>\" ${option}
    OUTPUT_FILE \"${file}\" COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES "${file}" DESTINATION ${directory})
endfunction()

alloclint_install_output(--man-page share/man/man1/alloclint.1)
alloclint_install_output(--completion=bash share/bash-completion/completions/alloclint)
alloclint_install_output(--completion=zsh share/zsh/site-functions/_alloclint)
