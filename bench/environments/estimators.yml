channels:
  - conda-forge
  - nodefaults
dependencies:
  - r-base=4.5
  - r-ordinal=2025.12_29
  - r-lme4=2.0
  - r-rms=8.1
  - r-jsonlite
