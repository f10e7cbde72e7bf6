// RUN: %describe | %expect
#include <fstream>
#include <iostream>
#include <sstream>
#include <stdio.h>
#include <string.h>
#include <string>
#include <unistd.h>
#include <vector>
void show(long long);
int getCmdLineArgumentInt(int, const char **, const char *);
extern int FLAGS_size;

static int parse(const char *text) { return atoi(text); }

int main(int count, char **words) {
  show(atoi(words[1])); // IS: parsed:argv
  show(strtoull(words[1], 0, 10)); // IS: argv
  show(parse(words[2])); // IS: parsed:argv
  show(atoi(optarg)); // IS: parsed:argv
  std::vector<std::string> all(words, words + count);
  std::string one = all[1];
  show(std::stoi(one.substr(2))); // IS: parsed:argv
  char copy[16];
  strcpy(copy, words[1]);
  int scanned;
  sscanf(copy, "%d", &scanned);
  show(scanned); // IS: argv
  show(getCmdLineArgumentInt(count, (const char **)words, "n")); // IS: argv
  show(FLAGS_size); // IS: argv
  show(atol(getenv("SIZE"))); // IS: environment
}

struct Header { int rows; int3 size; }; // IS: raw Header
struct Settings { int steps; };
int MPI_Bcast(void *, int);

void files(FILE *file, const char *text, Settings &settings) {
  show(atoi(text)); // IS: parsed:unknown
  char line[80];
  fgets(line, sizeof line, file);
  show(atoi(strtok(line, ","))); // IS: parsed:file
  int a, b, c, d, e, f;
  scanf("%d", &a);
  show(a); // IS: stdin
  fscanf(file, "%d", &settings.steps);
  show(settings.steps); // IS: file
  std::cin >> b >> c;
  show(c); // IS: stdin
  std::ifstream in("sizes");
  in.read((char *)&d, sizeof d);
  show(d); // IS: file
  std::string row;
  std::getline(std::cin, row);
  std::istringstream(row) >> e;
  show(e); // IS: stdin
  Header header;
  fread(&header, sizeof header, 1, file);
  show(header.rows); // IS: file
  show(header.size.y); // IS: file
  f = atoi(getenv("N"));
  MPI_Bcast(&f, 1);
  show(f); // IS: environment|parsed:environment
}

namespace cxxopts {
struct OptionValue { int held; template <class T> const T &as() const { return held; } };
}
namespace CLI {
struct App { template <class T> void add_option(const char *, T &target) { target = 1; } };
}
namespace nlohmann {
struct basic_json { long number; template <class T> T get() const { return number; } };
}
struct cJSON { int valueint; };

void parsers(cxxopts::OptionValue value, CLI::App app, nlohmann::basic_json json, cJSON *node) {
  show(value.as<int>()); // IS: argv
  int n = 2;
  app.add_option("-n", n);
  show(n); // IS: 2|argv
  json.number = node->valueint = 3;
  show(json.get<int>()); // IS: file
}
void other_node(cJSON *node) { show(node->valueint); } // IS: file

struct mxArray;
extern "C" size_t mxGetM(const mxArray *);
extern "C" void *mxGetData(const mxArray *);
void mexFunction(const mxArray *array, cudaDeviceProp device) {
  show(mxGetM(array)); // IS: parameter
  const int *sizes = (const int *)mxGetData(array);
  show(sizes[1]); // IS: parameter
  show(device.multiProcessorCount); // IS: hardware[1,1024]
}
