#pragma once

extern int totalCells;

template <class T> T divideUp(T count, T part) {
  return (count + part - 1) / part;
}

void fillBatch(unsigned char *cells, int rows, int columns, int matrices);
