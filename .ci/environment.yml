# The programs that test/external runs against.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - deno=2.8
  - jupyter_core
  - nbclient
  - nbconvert-core
  - arviz=1.3
  - h5netcdf
  - h5py
  - netcdf4
  - redis-server
  # tfjs-node's binding is compiled against this.
  - libtensorflow=2.19.*=cpu*
