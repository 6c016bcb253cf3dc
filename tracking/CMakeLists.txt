filmroom_library(video
  SOURCES video/shot_cutter.cc video/video_reader.cc video/video_writer.cc
  PUBLIC filmroom::model opencv
  PRIVATE PkgConfig::FFmpeg fmt::fmt)

filmroom_library(network
  SOURCES network/network.cc
  PUBLIC filmroom::model opencv
  PRIVATE TBB::tbb)

filmroom_library(registration
  SOURCES registration/camera_fit.cc registration/camera_search.cc registration/ground_motion.cc
          registration/lines.cc registration/numerals.cc registration/paint.cc
          registration/projection.cc registration/shot_camera.cc registration/survey.cc
          registration/yard_comb.cc
  PUBLIC filmroom::network
  PRIVATE Ceres::ceres Eigen3::Eigen)

filmroom_library(players
  SOURCES players/detector.cc
  PUBLIC filmroom::registration
  PRIVATE Eigen3::Eigen)

filmroom_resources(models models/players.onnx models/numerals.onnx)
