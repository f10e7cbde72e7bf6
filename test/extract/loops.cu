// RUN: %describe | %expect
void loops(int n, int m) {
  for (int i = 0; i < n; ++i) {} // IS: while i is below n
  for (int i = 0; n >= i; ++i) {} // IS: while i is below n
  for (int i = 0; i != n; ++i) {} // IS: while i is below n
  int j = 0;
  while (j < n && (m > j)) ++j; // IS: while j is below n; while j is below m
  do ++j; while (j <= m); // IS: while j is below m
  while (j < n || j < m) ++j;
  while (j != n) j += m;
  if (j < n) return;
}
