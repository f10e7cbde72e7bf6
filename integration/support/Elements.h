// The check that ends each program of several files. A program takes its
// dimensions as arguments, and stores `index % Period` in each of its bytes.
#ifndef ALLOCLINT_INTEGRATION_ELEMENTS_H
#define ALLOCLINT_INTEGRATION_ELEMENTS_H

#include <stddef.h>

/// A prime, so that an index that is off by 2^32 gives another value.
constexpr int Period = 251;

/// Reads the dimensions for itself, in 64 bits. Skips the program unless the
/// card has room for their product.
void expectElements(int Count, char **Arguments);

/// Checks every element, prints the outcome and returns main's exit status.
/// With a pitch, the first dimension is the length of a row.
int verifyElements(const unsigned char *Buffer, size_t Pitch = 0);

#endif
