add_subdirectory(apply)
add_subdirectory(commands)
add_subdirectory(headers)
