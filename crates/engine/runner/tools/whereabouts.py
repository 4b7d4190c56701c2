"""Prints the interpreter's file, the folders of its standard library, and the modules in them."""

import os
import sys

# The first folder is this file's own.
folders = sys.path[1:]
files = [file for folder in filter(os.path.isdir, folders) for file in os.listdir(folder)]
print(sys.executable)
print(os.pathsep.join(folders))
print(*sys.builtin_module_names, *[file.split(".")[0] for file in files if file.isprintable()])
