add_subdirectory(apply)
