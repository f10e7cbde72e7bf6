# What driver/parse/Placeholders.cpp declares for a type such as `DeviceBuffer<T>`
# whose header is missing.
library: A GPU container that only its name describes
edition: 1
namespaces: __alloclint_guessed

classes:
  - names: __alloclint_guessed::array_of
    members:
      - names: constructor resize reserve allocate alloc
        for: other-gpu-memory
        sizes: {first: elements}
        element: class-argument
