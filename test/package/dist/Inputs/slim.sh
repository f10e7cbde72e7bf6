#!/usr/bin/env bash
# slim.sh [BWRAP-OPTION...] COMMAND...: runs the command as an ordinary user on
# a machine that has only glibc 2.28's libraries and the current folder. There
# is no compiler, LLVM, CUDA, header, shell, home folder or network.
exec bwrap --unshare-all --uid 1000 --gid 1000 --die-with-parent --clearenv \
  --ro-bind "$SYSROOT/lib64" /lib64 --proc /proc --dev /dev --tmpfs /tmp \
  --bind "$PWD" "$PWD" "$@"
