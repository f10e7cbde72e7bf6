// Older Clangs include this header, which CUDA 13 no longer has.
