# The first exception asks for C's optional `_s` functions, which glibc lacks, and the second for no
# two parameters of one type side by side.
Checks: >
  clang-analyzer-*, bugprone-*, performance-*,
  -clang-analyzer-security.insecureAPI.DeprecatedOrUnsafeBufferHandling,
  -bugprone-easily-swappable-parameters
WarningsAsErrors: "*"
