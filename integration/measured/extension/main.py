"""Calls the operator that setup.py has built beside this file."""

import sys
from pathlib import Path

import torch  # type: ignore

torch.ops.load_library(str(next(Path(__file__).parent.glob("rows*.so"))))
matrix = torch.zeros(int(sys.argv[1]), 200, device="cuda")
torch.ops.rows.number_rows(matrix)
print(matrix.cpu().double().sum().item())
