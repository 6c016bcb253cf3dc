# Everything that builds and tests filmroom, on any Linux and without root:
#
#   micromamba create --yes --file environment.yml
#   micromamba run --name filmroom ./run.sh --test
name: filmroom
channels:
  - conda-forge
  - nodefaults
dependencies:
  - binutils
  - c-compiler
  - ccache
  - cmake
  - cxx-compiler
  - ninja
  - pkg-config

  - ceres-solver =2.*=cpu*
  - cli11
  - cpp-httplib
  - eigen
  - ffmpeg =*=gpl*  # with x264
  - fmt
  - gmock
  - gtest
  - hdf5
  - libjpeg-turbo
  - libopencv =4.*=headless*  # 5 has other modules
  - libzip
  - nlohmann_json
  - onednn =3.*=omp*
  - pugixml
  - tbb-devel
  - zlib
