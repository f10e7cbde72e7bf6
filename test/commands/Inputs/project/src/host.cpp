#include "grid.h"

void *scratch() { return deviceBytes(1024); }
