- id: alloclint
  name: alloclint
  description: Finds GPU sizes that overflow 32 bits. Needs alloclint on PATH, as from its wheel.
  # Not "python", with which pre-commit would compile this repository.
  language: system
  # The whole tree, since a change in one file can expose a bug in another.
  entry: alloclint .
  pass_filenames: false
  files: (?i)\.(cu|cuh|hip|c|cc|cpp|cxx|h|hh|hpp|hxx|inl)$
