library: GLM
version: 1.0.3

functions:
  - {names: glm::min, does: min}
  - {names: glm::max, does: max}
  - {names: glm::clamp, does: clamp}

classes:
  - {names: glm::vec, kind: record}
