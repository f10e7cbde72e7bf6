#pragma once

#define PIXEL(x, y, width) ((y) * (width) + (x))

#ifdef __cplusplus
void paint(int *image, int side);
void mirror(int *to, const int *from, int side);
extern "C"
#endif
    long long sum_diagonal(const int *image, int side);
