#pragma once

#define AT(x, y, width) ((y) * (width) + (x))

unsigned char *createImage(int width, int height);
void paint(unsigned char *pixels, int width, int height);
