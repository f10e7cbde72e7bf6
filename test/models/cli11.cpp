// RUN: %marked %s
#include <CLI/CLI.hpp>
#include <cuda_runtime.h>

int main(int argc, char **argv) {
  int side = 32, depth = 4, fixed = 16;
  bool quiet = false;
  CLI::App app{"An example"};
  app.add_option("-s,--side", side, "cells a side")->check(CLI::PositiveNumber)->capture_default_str();
  app.add_subcommand("run")->add_option("-d", depth)->required();
  app.add_flag("-q", quiet);
  CLI11_PARSE(app, argc, argv);
  void *p;
  cudaMalloc(&p, side * side * sizeof(float)); // BUG: high risk
  cudaMalloc(&p, depth * depth * sizeof(float)); // BUG: high risk
  cudaMalloc(&p, fixed * fixed * fixed * sizeof(float));
}
