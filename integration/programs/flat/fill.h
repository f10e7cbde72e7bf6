#pragma once

void fill(unsigned char *cells, int count);
