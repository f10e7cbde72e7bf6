library: cuDF
version: not checked against the library's headers
edition: 2
shared-namespaces: cudf
gpu-headers: {cuda: cudf/}

functions:
  - names: cudf::make_{numeric,fixed_width,fixed_point,timestamp,duration}_column
    for: device-memory
    sizes: {1: elements}
  - {names: cudf::size_of, result: {min: 1, max: 16}}

classes:
  - names: cudf::{column,column_view,mutable_column_view,column_view_base}
    members:
      - {names: size, does: element-count, result: {means: length, from: parameter}}
  - names: cudf::table{,_view,_view_base}
    members:
      - {names: num_rows num_columns, result: {means: length, from: parameter}}
  - names: cudf::grid_1d
    members:
      - {names: constructor, for: indexing, sizes: {0: elements}}
