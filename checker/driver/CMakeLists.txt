add_subdirectory(apply)
add_subdirectory(commands)
add_subdirectory(pipeline)
add_subdirectory(settings)
add_subdirectory(usage)

alloclint_library(audit AST
  LINKS alloclint_apply alloclint_commands alloclint_pipeline alloclint_report
    alloclint_tidy_settings "${LLVM_LIBRARY_DIR}/libclangTidy.a"
  SOURCES
    Audit.cpp Fix*.cpp Only.cpp
    cache/*.cpp coverage/*.cpp parse/*.cpp run/*.cpp sources/*.cpp
    sources/outline/*.cpp)

# The name "alloclint" is left to the audit target of a project that fetches us.
add_executable(alloclint_command CommandLine.cpp Main.cpp Measuring.cpp Setup.cpp)
add_executable(alloclint::alloclint ALIAS alloclint_command)
set_target_properties(alloclint_command PROPERTIES OUTPUT_NAME alloclint)
target_link_libraries(alloclint_command PRIVATE alloclint_audit alloclint_usage alloclint_llvm)
set_property(SOURCE CommandLine.cpp PROPERTY COMPILE_DEFINITIONS
  ALLOCLINT_VERSION="${PROJECT_VERSION}")
install(TARGETS alloclint_command DESTINATION bin)
