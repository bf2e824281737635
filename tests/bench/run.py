"""Prints every figure in BENCHMARKS.md. Name parts to run only those: reader, author, student."""

import os
import platform
import sys

import author
import reader
import student_code

PARTS = {"reader": reader, "author": author, "student": student_code}

if __name__ == "__main__":
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    for name in sys.argv[1:] or PARTS:
        print(f"\n| For the {name} | Measured |\n|---|---|", flush=True)
        for label, figure in PARTS[name].measure().items():
            print(f"| {label} | {figure} |", flush=True)
