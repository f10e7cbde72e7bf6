// CLI11, which stores the numbers of the command line in variables.
#pragma once
#include <functional>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

#define CLI11_PARSE(app, ...) (app).parse(__VA_ARGS__);

namespace CLI {
struct Error : std::runtime_error { int get_exit_code() const; };
struct ParseError : Error {};
struct Validator {
  template <class... T> Validator(const T &...) {}
  template <class T> Validator(std::initializer_list<T>) {}
  Validator operator&(const Validator &) const, operator|(const Validator &) const, operator!() const;
};
using Range = Validator;
using Bound = Validator;
using IsMember = Validator;
using Transformer = Validator;
using CheckedTransformer = Validator;
extern const Validator PositiveNumber, NonNegativeNumber, Number, ExistingFile, ExistingDirectory, ExistingPath, NonexistentPath;
std::string ignore_case(std::string);

#define __ALLOCLINT_CLI(Class, name) template <class... T> Class *name(const T &...) { return this; }
struct Option {
  __ALLOCLINT_CLI(Option, required) __ALLOCLINT_CLI(Option, check) __ALLOCLINT_CLI(Option, transform) __ALLOCLINT_CLI(Option, expected)
  __ALLOCLINT_CLI(Option, default_val) __ALLOCLINT_CLI(Option, default_str) __ALLOCLINT_CLI(Option, capture_default_str)
  __ALLOCLINT_CLI(Option, needs) __ALLOCLINT_CLI(Option, excludes) __ALLOCLINT_CLI(Option, group) __ALLOCLINT_CLI(Option, envname)
  __ALLOCLINT_CLI(Option, delimiter) __ALLOCLINT_CLI(Option, description) __ALLOCLINT_CLI(Option, type_name)
  __ALLOCLINT_CLI(Option, ignore_case) __ALLOCLINT_CLI(Option, always_capture_default)
  template <class T> T as() const;
  std::size_t count() const;
  explicit operator bool() const;
};
struct App {
  explicit App(std::string description = "", std::string name = "");
  Option *add_option(std::string name), *add_flag(std::string name), *get_option(std::string name), *option_defaults();
  const Option *operator[](const std::string &name) const;
  template <class T> Option *add_option(std::string name, T &variable, std::string description = "", bool = false);
  template <class T> Option *add_flag(std::string name, T &&variable, std::string description = "");
  template <class... T> Option *set_config(const T &...);
  template <class... T> Option *set_help_flag(const T &...);
  template <class... T> Option *set_version_flag(const T &...);
  __ALLOCLINT_CLI(App, add_subcommand) __ALLOCLINT_CLI(App, add_option_group) __ALLOCLINT_CLI(App, require_subcommand)
  __ALLOCLINT_CLI(App, allow_extras) __ALLOCLINT_CLI(App, fallthrough) __ALLOCLINT_CLI(App, footer) __ALLOCLINT_CLI(App, description)
  App *callback(std::function<void()>);
  void parse(int argc, const char *const *argv), parse(std::string line);
  char **ensure_utf8(char **argv);
  int exit(const Error &) const;
  std::size_t count(std::string name = "") const;
  template <class T> bool got_subcommand(const T &) const;
  bool parsed() const;
  explicit operator bool() const;
  std::string help() const;
};
} // namespace CLI
