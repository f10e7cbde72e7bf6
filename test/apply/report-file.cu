// How -o and --write-baseline treat what is already at their path.
//
// RUN: rm -rf %t && mkdir -p %t/out && cd %t && cp %s a.cu
// DEFINE: %{audit} = alloclint --fail-on=never --format=json a.cu
// RUN: %{audit} > expected
//
// A link stays a link, whether or not its file exists, and the mode is kept.
// RUN: ln -s report out/link && %{audit} -o out/link
// RUN: test -L out/link && cmp expected out/report
// RUN: echo old > out/report && chmod 640 out/report && %{audit} -o out/link
// RUN: cmp expected out/report && test "$(stat -c %%a out/report)" = 640
//
// A stream is written to, not replaced.
// RUN: %{audit} -o /dev/stdout | cmp expected -
//
// A write that fails leaves the old file and nothing else.
// RUN: echo old > out/report
// RUN: (ulimit -f 0; not %{audit} --no-cache -o out/report 2>&1) | FileCheck %s --check-prefix=FULL
// FULL: cannot write 'out/report': File too large
// RUN: test "$(cat out/report)" = old && test "$(ls -A out | xargs)" = "link report"
//
// RUN: ln -s loop loop && not %{audit} -o loop 2>&1 | FileCheck %s --check-prefix=LOOP
// LOOP: cannot write 'loop': Too many levels of symbolic links
// RUN: not alloclint --write-baseline=absent/b a.cu 2>&1 | FileCheck %s --check-prefix=ABSENT
// ABSENT: cannot write 'absent/b': No such file or directory

void allocate(void **p, int w, int h) { cudaMalloc(p, w * h * sizeof(float)); }
