// RUN: %check %s
// The host check is silent in a unit that does not use CUDA or HIP.
#include <stdlib.h>
void *plain(int a, int b) { return malloc(a * b); }
