filmroom_library(model
  SOURCES model/activity.cc model/assignment.cc model/expression.cc model/field.cc
          model/goal.cc model/sketch.cc model/text.cc model/track.cc)

filmroom_library(tables
  SOURCES tables/calibration_reader.cc tables/cells.cc tables/csv_export.cc tables/csv_parser.cc
          tables/csv_writer.cc tables/row_store.cc tables/sheet_file.cc tables/table_play.cc
          tables/text_source.cc tables/tracking_layout.cc tables/tracking_reader.cc tables/xlsx.cc
  PUBLIC filmroom::model
  PRIVATE ${CSV_LIBRARY} fmt::fmt PkgConfig::Zip pugixml::pugixml ZLIB::ZLIB)

filmroom_library(library
  SOURCES library/atomic_file.cc library/corrections.cc library/encoding.cc library/hdf5_file.cc
          library/index.cc library/library.cc library/records.cc library/teammates.cc
  PUBLIC filmroom::model
  PRIVATE filmroom::tables PkgConfig::Hdf5)
