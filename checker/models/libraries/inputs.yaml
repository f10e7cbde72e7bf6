# Libraries through which a program gets its numbers. Each read is an input of
# its own. `operator` stands for a conversion, as in `int n = json["n"];`.
library: Option parsers
version: not checked against the libraries' headers

functions:
  - names: absl::GetFlag getCmdLineArgument{Int,Float}
    result: {from: argv}
  - names: >-
      getCmdLineArgument{String,Value} cutGetCmdLineArgumenti shrGetCmdLineArgument{i,u}
    outputs: {3: {from: argv}}
  - names: cxxopts::value boost::value
    outputs: {0: {from: argv}}

classes:
  - names: cxxopts::OptionValue boost::variable_value CLI::Option argparse::Argument{,Parser} TCLAP::*Arg
    members:
      - {names: as get present getValue operator, result: {from: argv}}
  - names: CLI::App
    members:
      - {names: add_option add_flag, outputs: {1: {from: argv}}}
  - names: argparse::Argument
    members:
      - {names: store_into, outputs: {0: {from: argv}}}

variables:
  - {names: "{,fLI::,fLI64::,fLU::,fLU64::,fLD::,fLS::}FLAGS_*", from: argv}
---
library: JSON, YAML, TOML and XML
version: not checked against the libraries' headers

functions:
  - names: cJSON_GetNumberValue json_integer_value json_object_get_int{,64} toml::find{,_or}
    result: {from: file}

classes:
  - names: nlohmann::basic_json picojson::value boost::basic_ptree toml::{node,node_view,basic_value}
    members:
      - {names: get value value_or get_value as_integer operator, result: {from: file}}
      - {names: get_to, outputs: {0: {from: file}}}
  - names: rapidjson::GenericValue
    members:
      - {names: "Get{,Int,Uint,Int64,Uint64,Double,Float}", result: {from: file}}
  - names: Json::Value YAML::Node pugi::xml_{attribute,text}
    members:
      - {names: as as*, result: {from: file}}
  - names: tinyxml2::XMLElement
    members:
      - {names: "{Int,Int64,Unsigned,Unsigned64}{Attribute,Text}", result: {from: file}}
      - {names: "Query*Attribute", outputs: {1: {from: file}}}
  - names: cJSON nlohmann::json_value rapidjson::{Number,I,U} Json::ValueHolder
    fields:
      - {names: "*", from: file}
---
library: HDF5
version: not checked against the library's headers

functions:
  - {names: H5Aread, outputs: {2: {from: file}}}
  - {names: H5Dread, outputs: {5: {from: file}}}
  - {names: H5Sget_simple_extent_dims, outputs: {1: {from: file}}}
