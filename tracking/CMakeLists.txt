filmroom_library(video
  SOURCES video/black_bars.cc video/jpeg.cc video/shot_cutter.cc video/video_reader.cc
          video/video_writer.cc
  PUBLIC filmroom::model opencv
  PRIVATE PkgConfig::FFmpeg PkgConfig::TurboJpeg fmt::fmt)

filmroom_library(network
  SOURCES network/byte_network.cc network/network.cc
  PUBLIC filmroom::model opencv
  PRIVATE ${DNNL_LIBRARY} ${OPENMP_LIBRARY} TBB::tbb)

filmroom_library(registration
  SOURCES registration/camera_fit.cc registration/camera_search.cc registration/frame_pair.cc
          registration/ground_motion.cc
          registration/landmarks.cc registration/lines.cc registration/numerals.cc registration/paint.cc
          registration/projection.cc registration/shot_camera.cc registration/survey.cc
          registration/yard_comb.cc
  PUBLIC filmroom::network
  PRIVATE Ceres::ceres Eigen3::Eigen TBB::tbb)

filmroom_library(players
  SOURCES players/body_motion.cc players/burst.cc players/detector.cc players/particle_cloud.cc
          players/particle_filter.cc players/player_tracks.cc players/roll_call.cc
          players/rough_tracks.cc players/sighting.cc players/smoothing.cc players/teams.cc
          players/uniform.cc
  PUBLIC filmroom::registration Eigen3::Eigen
  PRIVATE TBB::tbb)

filmroom_library(film
  SOURCES film/evidence.cc film/field_fit.cc film/look.cc film/play_splitter.cc
          film/registered_shot.cc
          film/still_players.cc film/view.cc
  PUBLIC filmroom::players filmroom::video
  PRIVATE TBB::tbb)

filmroom_library(synthetic
  SOURCES synthetic/figure.cc synthetic/film_renderer.cc synthetic/painted_field.cc
          synthetic/script.cc
  PUBLIC filmroom::registration
  PRIVATE filmroom::video)

filmroom_resources(models models/players.int8 models/numerals.onnx)
