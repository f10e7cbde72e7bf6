configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
add_subdirectory(apply)
add_subdirectory(commands)
add_subdirectory(extract)
