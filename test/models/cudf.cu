// RUN: %marked %s
#include <cudf/column/column_factories.hpp>
#include <cudf/table/table_view.hpp>

auto interleave(const cudf::table_view &table, cudf::size_type repeats) {
  return cudf::make_fixed_width_column(table.column(0).type(), table.num_rows() * table.num_columns() * repeats); // BUG
}

auto from_count(size_t rows, size_t columns) {
  return cudf::make_numeric_column(cudf::data_type{cudf::type_id::INT32}, rows * columns, cudf::mask_state::ALL_VALID); // BUG
}

auto checked(const cudf::column_view &column, cudf::size_type repeats) {
  CUDF_EXPECTS(column.size() < 1000 && repeats > 0 && repeats < 1000, "too large");
  return cudf::make_numeric_column(column.type(), column.size() * repeats * 8);
}
