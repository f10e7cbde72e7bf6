// Each cell of the lattice holds 29 floats.
float *allocateLattice(int nx, int ny, int nz);
void fillLattice(float *lattice, int count, float value);
