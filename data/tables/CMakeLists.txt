filmroom_library(tables
  PUBLIC filmroom::model
  PRIVATE fmt::fmt PkgConfig::Zip pugixml::pugixml ZLIB::ZLIB)
