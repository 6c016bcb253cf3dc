filmroom_library(library
  PUBLIC filmroom::model
  PRIVATE filmroom::tables PkgConfig::Hdf5)
